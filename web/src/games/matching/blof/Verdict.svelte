<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import Card from '../../../kit/Card.svelte';
  import type { Player } from '../../../kit/table';
  import type { BlofPile } from '../../../wire';
  import { sizeOf } from './pile';
  import { t } from './words';

  /** How a pile was finished: after a challenge, the claim, the cards that were turned up, and who paid. */
  const { pile, players, at }: { pile: BlofPile; players: Player[]; at: Point } = $props();
  const { rank, shown, taker, end } = $derived(pile);
</script>

<div class={['spot', taker === null ? 'pill' : 'paper']} style:--x={at.x} style:--y={at.y} role="status">
  {#if taker === null}
    {t[end!]()}
  {:else}
    <h2 class={end}>{t[end!]()} <small>“{t.claim({ count: shown.length, rank })}”</small></h2>
    <p class="cards">
      {#each shown as card (card)}<span class={{ stray: card[0] !== rank }}><Card {card} /></span>{/each}
    </p>
    <p class="takes clipped">{t.takes({ count: sizeOf(pile), name: players[taker].name })}</p>
  {/if}
</div>

<style>
  div {
    z-index: 60;
    pointer-events: none;
  }
  .paper {
    width: 176px;
    overflow: hidden;
    animation: turn var(--travel) var(--ease);
    text-align: center;
  }
  h2 {
    padding: 4px 0;
    background: var(--walnut);
    color: var(--ivory);
    font-size: 21px;
  }
  h2.false {
    background: var(--tea);
  }
  small {
    display: block;
    font: 600 13px/1.1 var(--sans);
  }
  .cards {
    display: flex;
    justify-content: center;
    gap: 3px;
    padding: 8px 6px 0;
  }
  span {
    width: 44px;
    border-radius: 4px;
  }
  .stray {
    box-shadow: 0 0 0 2px var(--tea);
    translate: 0 -3px;
  }
  .takes {
    padding: 2px 6px 4px;
    font-size: 13px;
    font-weight: 700;
  }
  @keyframes turn {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
