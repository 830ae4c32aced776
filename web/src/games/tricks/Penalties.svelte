<script lang="ts">
  import { SUIT_PATHS, suitColour } from '../../kit/suits';
  import { cardName } from '../../kit/texts';
  import { t } from './texts';

  /** The penalty cards that a seat has taken, as tabs along the foot of its plate. With `alike`, hearts share one. */
  const { cards, alike = false }: { cards: string[]; alike?: boolean } = $props();
  const hearts = $derived(alike ? cards.filter((card) => card[1] === 'H') : []);
  const tabs = $derived([
    ...cards.filter((card) => !hearts.includes(card)).map(([label, suit]) => ({ label, suit })),
    ...(hearts.length ? [{ label: `${hearts.length}×`, suit: 'H' }] : []),
  ]);
</script>

{#if cards.length}
  <div role="img" aria-label="{t.penaltyCards()}: {cards.map(cardName).join(', ')}">
    {#each tabs as { label, suit } (label + suit)}
      <span style:color={suitColour(suit)}>
        {label}<svg viewBox="-10 -10 20 20"><path d={SUIT_PATHS[suit]} /></svg>
      </span>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: calc(100% - 3px);
    right: -4px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1px;
    width: 94px;
  }
  span {
    display: flex;
    align-items: center;
    padding: 0 1.5px;
    border-radius: 3px;
    background: var(--ivory);
    box-shadow: 0 1px 2px #0006;
    font: 600 12px/16px var(--serif);
  }
  svg {
    width: 10px;
    fill: currentColor;
  }
</style>
