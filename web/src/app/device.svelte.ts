/** What a phone offers an app. Over plain HTTP a browser withholds most of it, and then these do nothing. */
import { settings } from '../kit/settings.svelte';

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

/** Until the returned function is called. A browser drops the lock with a hidden page, and refuses it on a low battery. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}
