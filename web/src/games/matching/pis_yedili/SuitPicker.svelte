<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import Icon from '../../../kit/Icon.svelte';
  import Suit from '../../../kit/Suit.svelte';
  import { t as kit } from '../../../kit/texts';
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
    {const suit = $derived(move.slice(-1))}
    <button class="suit wary" onclick={() => done(move)}>
      <Suit {suit} /><small aria-hidden="true">{kit.suit({ suit })}</small>
    </button>
  {/each}
</div>

<style>
  div {
    z-index: 95;
    display: grid;
    grid-template-columns: repeat(4, 62px);
    align-items: center;
    gap: 2px 6px;
    padding: 2px 10px 10px;
    translate: -50% -100%;
  }
  h2 {
    grid-column: span 3;
    padding-left: 3px;
    font-size: 18px;
  }
  .cancel {
    display: grid;
    place-items: center end;
    height: 36px;
    padding-right: 3px;
  }
  .suit {
    display: grid;
    place-content: center;
    justify-items: center;
    height: 62px;
    border-radius: 11px;
    background: var(--ivory);
    box-shadow: 0 1px 3px #0005;
    font-size: 27px;
    line-height: 1;
  }
  small {
    font-size: 12px;
    font-weight: 650;
  }
</style>
