<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import { t as practice } from '../practice/texts';
  import { attempt } from '../toast.svelte';
  import { inWords } from './movers';
  import type { ReplayTable } from './replay.svelte';
  import { t } from './texts';

  let {
    table,
    playing = $bindable(),
    onretry,
  }: { table: ReplayTable; playing: boolean; onretry: () => void } = $props();
  const STEP = 800;
  const { by } = $derived(table.frame);

  function forward() {
    if (table.step()) return;
    if (table.choice.deal < table.replay.deals) void attempt(() => table.load({ deal: table.choice.deal + 1 }));
    else playing = false;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(forward, STEP);
    return () => clearInterval(timer);
  });
</script>

<div>
  <button
    aria-label={t.back()}
    disabled={!table.position && table.choice.deal === 1}
    onclick={() => attempt(() => table.back())}
  >
    <Icon name="back" />
  </button>
  <button class="play" aria-label={t.play({ playing })} onclick={() => (playing = !playing)}>
    <Icon name={playing ? 'pause' : 'play'} />
  </button>
  <button aria-label={t.forward()} onclick={forward}><Icon name="forward" /></button>
  <input
    type="range"
    aria-label={t.position()}
    max={table.replay.frames.length - 1}
    bind:value={() => table.position, (position) => table.jump(position)}
  />
</div>
<footer class="beside">
  <p class="note clipped" aria-live={playing ? 'off' : 'polite'}>
    {by ? inWords(by, table.players[by.seat].name) : ''}
  </p>
  <button class="again" disabled={table.view.over} onclick={onretry}>{practice.again()}</button>
</footer>

<style>
  p {
    flex: none;
    height: 18px;
    line-height: 18px;
  }
  div {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
  }
  button:disabled {
    opacity: 0.35;
  }
  .play {
    border-radius: 50%;
    background: var(--baize);
    color: var(--ivory);
  }
  .play :global(svg) {
    fill: currentColor;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 32px;
  }
  footer {
    flex: none;
  }
  footer p {
    flex: 1;
  }
  .again {
    flex: none;
    width: auto;
    height: 30px;
    padding: 0 10px;
    border-radius: 15px;
    background: var(--usta);
    color: var(--usta-deep);
    font-size: 13px;
    font-weight: 750;
  }
</style>
