<script lang="ts">
  import Card from './Card.svelte';

  const { cards }: { cards: (string | null)[] } = $props();
</script>

{#each cards as card, index (index)}
  <span style:--turn={index - (cards.length - 1) / 2}><Card {card} /></span>
{/each}

<style>
  span {
    position: absolute;
    top: 16%;
    left: 50%;
    width: 31%;
    transform: translateX(-50%) rotate(calc(var(--turn) * 13deg));
    transform-origin: 50% 190%;
  }
</style>
