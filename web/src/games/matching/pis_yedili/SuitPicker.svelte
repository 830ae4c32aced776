<script lang="ts">
  import Icon from '../../../kit/Icon.svelte';
  import Suit from '../../../kit/Suit.svelte';
  import type { Point } from '../../../kit/table';
  import { t } from './words';

  interface Props {
    at: Point;
    /** The moves of one jack, each ending in its suit. */
    moves: string[];
    /** With no move, the jack is taken back. */
    done: (move?: string) => void;
  }
  const { at, moves, done }: Props = $props();
</script>

<div class="spot paper" style:--x={at.x} style:--y={at.y} role="group" aria-label={t.nameSuit()}>
  <h2>{t.nameSuit()}</h2>
  <button class="cancel" aria-label={t.cancel()} onclick={() => done()}><Icon name="close" /></button>
  {#each moves as move (move)}
    <button class="suit" onclick={() => done(move)}><Suit suit={move.slice(-1)} /></button>
  {/each}
</div>

<style>
  div {
    z-index: 95;
    display: grid;
    grid-template-columns: repeat(4, 58px);
    align-items: center;
    gap: 2px 6px;
    padding: 2px 10px 10px;
    translate: -50% -100%;
  }
  h2 {
    grid-column: span 3;
    font-size: 18px;
  }
  .cancel {
    display: grid;
    place-items: center;
    height: 40px;
  }
  .suit {
    height: 58px;
    border-radius: 11px;
    background: var(--paper-shade);
    font-size: 30px;
    line-height: 1;
  }
</style>
