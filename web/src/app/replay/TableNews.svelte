<script lang="ts">
  import { onDestroy, untrack, type Snippet } from 'svelte';
  import { listed } from '../../kit/advice';
  import Countdown from '../../kit/Countdown.svelte';
  import { play } from '../../kit/sound';
  import type { Snapshot } from '../../wire';
  import { request } from '../api';
  import { buzz } from '../device.svelte';
  import { localTime } from '../salon.svelte';
  import { TableSocket } from '../socket';
  import { t } from './texts';

  /** The way back to a replay's table. For one who still sits there, what is happening at it replaces the `children`. */
  const { code, children }: { code: string; children: Snippet } = $props();
  let now = $state.raw<Snapshot>();
  let socket: TableSocket | undefined;
  let closed = false;

  const seated = $derived(now !== undefined && now.seat !== null && !now.table.chairs[now.seat]?.gone);
  const clock = $derived(seated && now!.ticket ? now!.table.clocks[now!.seat!] : null);
  const news = $derived.by(() => {
    if (!now || !seated) return '';
    if (!now.over) return now.ticket ? t.yourTurn() : now.table.started ? t.begun() : t.beingSet();
    const others = now.table.chairs.filter((chair, seat) => chair?.wants_rematch && !chair.gone && seat !== now!.seat);
    const names = listed(others.map((chair) => chair!.name!));
    return others.length ? t.wantsRematch({ names, count: others.length }) : '';
  });

  $effect(() => {
    if (!news) return;
    untrack(() => play('turn'));
    buzz();
  });

  function follow(first: Snapshot) {
    now = first;
    if (first.seat === null || closed) return;
    const ignore = () => {};
    socket = new TableSocket(code, {
      snapshot: (next) => (now = next),
      refused: ignore,
      failed: ignore,
      troubled: ignore,
    });
  }
  // The replay is whole without it.
  untrack(() => request<Snapshot>('GET', `/tables/${code}`)).then(follow, () => {});
  onDestroy(() => {
    closed = true;
    socket?.close();
  });
</script>

<header class="beside">
  <div class={{ spoken: news }}>{@render children()}</div>
  <b class={{ spoken: !news }} role="status">{news}</b>
  {#if clock}<span class="clock">
      <Countdown ends={localTime(clock.deadline)} length={clock.seconds * 1000} />
    </span>{/if}
  <a class={['button small', { plain: !news }]} href="/t/{code}">{t.toTable({ seated })}</a>
</header>

<style>
  header {
    flex: none;
  }
  div,
  b {
    flex: 1;
    min-width: 0;
  }
  b {
    color: var(--tea);
    font-size: 15px;
    line-height: 1.15;
  }
  .clock {
    position: relative;
    flex: none;
    width: 28px;
    height: 28px;
  }
</style>
