<script lang="ts">
  import CardFan from '../../kit/CardFan.svelte';

  /** A cover: a fan of cards, with `?` for a back, and a figure on a slip of paper. */
  const { cards, slip }: { cards: string; slip?: string } = $props();
</script>

<CardFan cards={cards.split(' ').map((card) => card.replace('?', ''))} />
{#if slip}<div><b>{slip}</b></div>{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  b {
    position: absolute;
    right: 5%;
    bottom: 7%;
    padding: 0 0.45em 0 0.35em;
    border-radius: 3px;
    background: var(--paper);
    box-shadow: var(--lift);
    color: var(--tea);
    font: 600 19cqh / 1.2 var(--hand);
    rotate: -7deg;
  }
</style>
