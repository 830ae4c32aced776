<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import type { Player, Point } from '../../../kit/table';
  import type { BlofPile } from '../../../wire';
  import { sizeOf } from './pile';
  import { t } from './words';

  /** How a pile was finished, with the cards that a challenge turned up. */
  const { pile, players, at, width }: { pile: BlofPile; players: Player[]; at: Point; width: number } = $props();
</script>

<div class="spot" style:--x={at.x} style:--y={at.y} role="status">
  {#if pile.taker !== null}
    <h2 class={pile.end}>{t[pile.end!]()}</h2>
    <CardRow cards={pile.shown.join(' ')} {width} raised={pile.shown.filter((card) => card[0] !== pile.rank)} />
    <p class="pill clipped">{t.takes({ name: players[pile.taker].name, count: sizeOf(pile) })}</p>
  {:else}
    <p class="pill">{t[pile.end!]()}</p>
  {/if}
</div>

<style>
  div {
    z-index: 60;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 5px;
    width: 172px;
    pointer-events: none;
  }
  h2 {
    margin-bottom: 5px;
    padding: 1px 12px 3px;
    border-radius: 9px;
    background: var(--paper);
    box-shadow: var(--lift);
    color: var(--baize);
    font-size: 20px;
    rotate: -3deg;
  }
  h2.false {
    background: var(--tea);
    color: var(--ivory);
  }
  .pill {
    max-width: 100%;
    padding-block: 1px;
  }
</style>
