<script lang="ts">
  import { inAlternatingSuits } from '../../kit/layout';
  import { cardName } from '../../kit/texts';
  import CardIndex from './CardIndex.svelte';

  /** Up to twenty cards in a line or two, as their ranks suit by suit. */
  const { hand }: { hand: string[] } = $props();
  const suits = $derived(new Set(inAlternatingSuits(hand).map((card) => card[1])));
  const ranksIn = (suit: string) => hand.flatMap(([rank, own]) => (own === suit ? rank : [])).join(' ');
</script>

<div role="img" aria-label={hand.map(cardName).join(', ')}>
  {#each suits as suit (suit)}<CardIndex label={ranksIn(suit)} suits={[suit]} />{/each}
</div>

<style>
  div {
    --gap: 2px;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    word-spacing: var(--spacing, 1px);
  }
</style>
