<script lang="ts">
  import type { Layout } from '../../../kit/layout';
  import Suit from '../../../kit/Suit.svelte';
  import type { Table } from '../../../kit/table';
  import type { AltmisaltiView } from '../../../wire';
  import { t } from './texts';

  /** A button for each move that is not a card. Those that can lose the deal ask first. */
  const { table, layout, moves }: { table: Table<AltmisaltiView>; layout: Layout; moves: string[] } = $props();
  const RISKY = ['declare', 'close'];
  const { stage, middle, prompt, hand } = $derived(layout);
  let asking = $state('');
</script>

<div
  class={['spot', { wide: stage.wide }]}
  style:--x={stage.wide ? middle.x + layout.card + 125 : middle.x}
  style:--y={stage.wide ? hand.top - 24 : prompt.y + 16}
>
  {#if asking}
    <button class="button plain" onclick={() => (asking = '')}>{t.neverMind()}</button>
    <button class="button" onclick={() => table.send(asking)}>{t.confirm({ move: asking })}</button>
  {:else}
    {#each moves as move (move)}
      {const [verb, suit] = $derived(move.split(' '))}
      <button
        class={['button', { plain: RISKY.includes(move) || move === 'pass', advised: table.advice[0] === move }]}
        onclick={() => (RISKY.includes(move) ? (asking = move) : table.send(move))}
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
