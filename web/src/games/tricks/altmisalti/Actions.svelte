<script lang="ts">
  import type { Layout } from '../../../kit/layout';
  import Suit from '../../../kit/Suit.svelte';
  import type { Table } from '../../../kit/table';
  import type { AltmisaltiView } from '../../../wire';
  import { t } from './texts';

  interface Props {
    table: Table<AltmisaltiView>;
    layout: Layout;
    moves: string[];
    /** The move that is waiting to be confirmed, if any. */
    asking: string;
    ask: (move: string) => void;
  }
  /** A button for each move that is not a card. Those that can lose the deal ask first. */
  const { table, layout, moves, asking, ask }: Props = $props();
  const RISKY = ['declare', 'close'];
  const { stage, middle, panel, hand } = $derived(layout);
</script>

<div
  class={['spot', { wide: stage.wide }]}
  style:--x={stage.wide ? middle.x + layout.card + 125 : middle.x}
  style:--y={stage.wide ? hand.top - 24 : panel + 2}
>
  {#if asking}
    <button class="button plain" onclick={() => ask('')}>{t.neverMind()}</button>
    <button class="button" onclick={() => table.send(asking)}>{t.confirm({ move: asking })}</button>
  {:else}
    {#each moves as move (move)}
      {const [verb, suit] = $derived(move.split(' '))}
      <button
        class={['button', { plain: RISKY.includes(move) || move === 'pass', advised: table.advice[0] === move }]}
        onclick={() => (RISKY.includes(move) ? ask(move) : table.send(move))}
      >
        {#if suit}{suit === table.view.trump ? 40 : 20} <Suit {suit} />{:else}{t.action({ move: verb })}{/if}
      </button>
    {/each}
  {/if}
</div>

<style>
  div {
    z-index: 95;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    width: 344px;
    translate: -50% -100%;
  }
  .wide {
    width: 230px;
  }
  .button {
    gap: 5px;
    min-width: 64px;
    padding: 0 12px;
  }
  .plain {
    background: var(--shade);
  }
</style>
