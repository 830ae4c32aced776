<script lang="ts">
  import CallButton from '../../../kit/CallButton.svelte';
  import type { Calls } from '../../../kit/calls.svelte';
  import type { Layout } from '../../../kit/layout';
  import Suit from '../../../kit/Suit.svelte';
  import { t } from './texts';

  /** A button for each move that is not a card. */
  const { calls, layout, moves, trump }: { calls: Calls; layout: Layout; moves: string[]; trump: string | null } =
    $props();
  const QUIET = ['declare', 'close', 'pass'];
  const { stage, middle, panel, hand } = $derived(layout);
</script>

<div
  class={['spot', { wide: stage.wide }]}
  style:--x={stage.wide ? middle.x + layout.card + 125 : middle.x}
  style:--y={stage.wide ? hand.top - 24 : panel + 2}
>
  {#each moves as move (move)}
    {const [verb, suit] = $derived(move.split(' '))}
    <CallButton {calls} {move} look={QUIET.includes(move) ? 'plain' : 'gilt'}>
      {#if suit}{suit === trump ? 40 : 20} <Suit {suit} />{:else}{t.action({ move: verb })}{/if}
    </CallButton>
  {/each}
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
</style>
