<script lang="ts">
  import Card from '../../kit/Card.svelte';

  /** The cards picked so far, and an empty place for each still to pick. */
  const { cards, count }: { cards: string[]; count: number } = $props();
</script>

<div aria-hidden="true">
  {#each { length: count }, index}<span>
      {#if cards[index]}<Card card={cards[index]} />{/if}
    </span>{/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 6px;
  }
  span {
    width: 40px;
    height: 56px;
    border-radius: 4px;
    outline: 1.5px dashed #a8946f;
    outline-offset: -2px;
  }
  span:has(:global(svg)) {
    outline: 0;
  }
</style>
