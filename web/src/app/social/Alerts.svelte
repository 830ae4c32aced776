<script lang="ts">
  import { untrack } from 'svelte';
  import { play } from '../../kit/sound';
  import { recall, remember } from '../../storage';
  import type { OwnTable, TablesNews } from '../../wire';
  import { request } from '../api';
  import { buzz } from '../device.svelte';
  import { route } from '../route.svelte';
  import { salon } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import { bringIfStarting } from './bringing';
  import AlertLine from './AlertLine.svelte';
  import { alertsOf, type Alert, type Kind } from './alerts';
  import { keepOnTop } from './keepOnTop';
  import { news } from './news.svelte';
  import { t } from './texts';

  const { own }: { own: TablesNews } = $props();
  const RINGING: Kind[] = ['clocked', 'starting', 'round', 'invited', 'rematch', 'turn', 'waiting'];
  const LASTING: Kind[] = ['clocked', 'starting', 'round', 'playing'];
  const MOST_DISMISSED = 50;

  const me = $derived(salon.visit.me?.id ?? '');
  let dismissed = $state.raw(recall<string[]>('dismissed') ?? []);
  let unfolded = $state(false);
  let height = $state(0);
  const all = $derived(alertsOf(own, me));
  const alerts = $derived(all.filter(({ code, key }) => code !== news.table && !dismissed.includes(key)));
  /** A table can spare one line, but every clock that is running is shown. */
  const room = $derived(Math.max(news.table ? 1 : 2, alerts.filter(({ ends }) => ends).length));
  const shown = $derived(unfolded ? alerts : alerts.slice(0, room));

  const answer = (code: string, wanted: boolean) => request('PUT', `/tables/${code}/invitations/mine`, { wanted });
  const putAway = (key: string) => remember('dismissed', (dismissed = [...dismissed, key].slice(-MOST_DISMISSED)));

  function dismiss({ kind, key, code, table }: Alert) {
    // Unlike leaving, freeing a chair is refused once the match has begun, and so can never be a walk-out.
    const seat = table?.chairs.findIndex((chair) => chair?.person === me);
    if (kind === 'seeking') void attempt(() => request('DELETE', `/tables/${code}/seats/${seat}`));
    else if (kind === 'invited') void attempt(() => answer(code, false));
    else putAway(key);
  }

  // The table's own page says all that there is to say of it.
  $effect(() => {
    for (const { kind, key, code } of all.filter((each) => each.code === news.table)) {
      if (kind === 'invited') answer(code, true).catch(() => {});
      if (kind === 'lost') untrack(() => dismissed.includes(key) || putAway(key));
    }
  });

  let lastPath = route.path;
  $effect(() => {
    if (route.path === lastPath) return;
    lastPath = route.path;
    for (const { key, once } of alerts) if (once) putAway(key);
  });

  let known: OwnTable[] = [];
  $effect(() => {
    const was = (code: string) => known.find(({ table }) => table.code === code);
    for (const each of own.tables) untrack(() => void bringIfStarting(was(each.table.code), each));
    known = own.tables;
  });

  /** What was waiting when the page opened makes no sound. */
  let heard = untrack(() => alerts.map(({ key }) => key));
  $effect(() => {
    if (alerts.some(({ kind, key }) => RINGING.includes(kind) && !heard.includes(key))) {
      play('turn');
      buzz();
    }
    heard = alerts.map(({ key }) => key);
    if (alerts.length <= room) unfolded = false;
  });

  $effect(() => {
    if (!alerts.length) return;
    const { style, classList } = document.documentElement;
    style.setProperty('--alerts', `${height}px`);
    classList.add('alerted');
    return () => {
      style.removeProperty('--alerts');
      classList.remove('alerted');
    };
  });
</script>

<div>
  {#if alerts.length}
    <aside popover="manual" aria-label={t.alerts()} aria-live="polite" bind:offsetHeight={height} {@attach keepOnTop}>
      {#each shown as each, index (each.key)}
        <AlertLine alert={each} dismiss={LASTING.includes(each.kind) ? undefined : () => dismiss(each)}>
          {#if index === shown.length - 1 && alerts.length > room}
            <button class="pill" aria-expanded={unfolded} aria-label={t.more()} onclick={() => (unfolded = !unfolded)}>
              {unfolded ? '−' : `+${alerts.length - room}`}
            </button>
          {/if}
        </AlertLine>
      {/each}
    </aside>
  {/if}
</div>

<style>
  aside {
    position: fixed;
    z-index: 900;
    inset: 0 0 auto;
    width: auto;
    max-height: 60dvh;
    margin: 0;
    padding: env(safe-area-inset-top) 0 0;
    border: 0;
    background: var(--baize-deep);
    box-shadow: 0 1px 0 #edc26888;
    color: var(--ivory);
    user-select: none;
  }
  button {
    min-width: 38px;
    min-height: 32px;
    padding: 0 8px;
    color: var(--ivory);
  }
  /* Everything makes room for it, so that it covers nothing. */
  :global(html.alerted) {
    --notch: var(--alerts) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    --safe-height: calc(100dvh - var(--alerts) - env(safe-area-inset-bottom));
    scroll-padding-top: var(--alerts);
  }
  :global(html.alerted body .shell) {
    padding-top: var(--alerts);
  }
</style>
