<script lang="ts">
  import Card from './Card.svelte';

  interface Props {
    /** Cards parted by spaces; `?` is a back, and any other word is shown as it is. */
    cards: string;
    raised?: string[];
    dimmed?: string[];
    width?: number;
  }
  const { cards, raised = [], dimmed = [], width = 52 }: Props = $props();
</script>

<div class="row">
  {#each cards.split(' ') as card, index (index)}
    {#if /^(\?|[2-9TJQKA][SHDC])$/.test(card)}
      <span class={['card', { raised: raised.includes(card), dimmed: dimmed.includes(card) }]} style:width="{width}px">
        <Card card={card === '?' ? null : card} />
      </span>
    {:else}
      <b>{card}</b>
    {/if}
  {/each}
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
  }
  .card {
    min-width: 0;
  }
  .raised {
    translate: 0 -7px;
  }
  .dimmed {
    filter: brightness(0.62);
  }
  b {
    padding: 0 4px;
    font-size: 20px;
  }
</style>
