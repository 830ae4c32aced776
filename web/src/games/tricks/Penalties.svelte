<script lang="ts">
  import { cardName } from '../../kit/texts';
  import CardIndex from './CardIndex.svelte';
  import { t } from './texts';

  /** The penalty cards that a seat has taken, along the foot of its plate. With `alike`, hearts are only counted. */
  const { cards, alike = false }: { cards: string[]; alike?: boolean } = $props();
  const hearts = $derived(alike ? cards.filter((card) => card[1] === 'H') : []);
  const named = $derived(cards.filter((card) => !hearts.includes(card)));
</script>

{#if cards.length}
  <div role="img" aria-label="{t.penaltyCards()}: {cards.map(cardName).join(', ')}">
    {#each new Set(named.map((card) => card[0])) as rank (rank)}
      <CardIndex label={rank} suits={named.filter((card) => card[0] === rank).map((card) => card[1])} />
    {/each}
    {#if hearts.length}<CardIndex label="{hearts.length}×" suits={['H']} />{/if}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: calc(100% - 5px);
    right: 0;
    display: flex;
    justify-content: center;
    gap: 2px;
    width: 86px;
  }
</style>
