<script lang="ts">
  import CardFan from '../../kit/CardFan.svelte';

  /** A cover: a fan of cards, with `?` for a back, and a few words on a slip of paper. */
  const { cards, slip }: { cards: string; slip?: string } = $props();
</script>

<CardFan cards={cards.split(' ').map((card) => card.replace('?', ''))} />
{#if slip}<b>{slip}</b>{/if}

<style>
  b {
    position: absolute;
    right: 5%;
    bottom: 7%;
    padding: 0 0.45em 0 0.35em;
    border-radius: 3px;
    background: var(--paper);
    box-shadow: var(--lift);
    color: var(--tea);
    font: 600 clamp(21px, 2.2vw, 30px) / 1.2 var(--hand);
    rotate: -7deg;
  }
</style>
