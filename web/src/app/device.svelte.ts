/** What a phone offers an app. Over plain HTTP a browser withholds most of it, and then these do nothing. */
import { settings } from '../storage/settings.svelte';

const BUZZ = 60;

export const device = $state({
  /** Set while the browser offers to install the salon; calling it asks the player. */
  install: null as (() => void) | null,
});

/** The worker keeps only a page that says the salon is out of reach, so a new release never has to reload a table. */
export function becomeInstallable(): void {
  void navigator.serviceWorker?.register('/worker.js').catch(() => {});
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner could come up over a table.
    event.preventDefault();
    device.install = () => {
      device.install = null;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}

export function buzz(): void {
  if (settings.vibration) navigator.vibrate?.(BUZZ);
}

/**
 * Until the returned function is called. A browser drops the lock with a hidden page and refuses it on a low battery, and
 * WebKit grants the first only just after a tap; so while there is none, each tap asks again.
 */
export function keepAwake(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let lock: WakeLockSentinel | undefined;
  async function request() {
    if (document.hidden || (lock && !lock.released)) return;
    const granted = await navigator.wakeLock?.request('screen').catch(() => undefined);
    if (signal.aborted || (lock && !lock.released)) void granted?.release();
    else lock = granted;
  }
  void request();
  for (const event of ['visibilitychange', 'pointerup', 'touchend', 'keydown'])
    document.addEventListener(event, request, { signal, capture: true });
  return () => {
    listening.abort();
    void lock?.release();
  };
}
