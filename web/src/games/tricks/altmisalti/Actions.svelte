<script lang="ts">
  import CallButton from '../../../kit/CallButton.svelte';
  import type { Calls } from '../../../kit/calls.svelte';
  import type { Layout } from '../../../kit/layout';
  import Suit from '../../../kit/Suit.svelte';
  import { t } from './texts';

  /** A button for each move that is not a card. Each has a place of its own, so that none slides under a thumb. */
  const { calls, layout, moves, trump }: { calls: Calls; layout: Layout; moves: string[]; trump: string | null } =
    $props();
  const QUIET = ['declare', 'close', 'pass'];
  /** Along the lower row; a pass never follows a draw. The marriages lie above, clear of the stock. */
  const COLUMNS: Partial<Record<string, number>> = { declare: 1, swap: 2, close: 3, draw: 4, pass: 4 };
  const marriages = $derived(moves.filter((move) => !COLUMNS[move]));
  const { stage, middle, panel, hand } = $derived(layout);
</script>

<div class="spot" style:--x={stage.wide ? middle.x + 148 : middle.x} style:--y={stage.wide ? hand.top - 24 : panel + 2}>
  {#each moves as move (move)}
    {const [verb, suit] = $derived(move.split(' '))}
    <span style:grid-area={suit ? `1 / ${2 + marriages.indexOf(move)}` : `2 / ${COLUMNS[move]}`}>
      <CallButton {calls} {move} look={QUIET.includes(move) ? 'plain' : 'gilt'} caption={t.caption({ move: verb })}>
        {#if suit}{suit === trump ? 40 : 20} <Suit {suit} />{:else}{t.action({ move: verb })}{/if}
      </CallButton>
    </span>
  {/each}
</div>

<style>
  div {
    --call-width: 0;
    --call-padding: 0;
    z-index: 95;
    display: grid;
    grid-template-columns: repeat(4, 83px);
    gap: 6px 4px;
    font-size: 15px;
    pointer-events: none;
    translate: -50% -100%;
    white-space: nowrap;
  }
  span {
    display: grid;
    pointer-events: auto;
  }
</style>
