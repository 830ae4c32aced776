<script lang="ts">
  import Card from '../../../kit/Card.svelte';
  import type { Table } from '../../../kit/table';
  import { cardName } from '../../../kit/texts';
  import type { PinikView } from '../../../wire';
  import Tab from '../Tab.svelte';
  import { items, t } from './texts';

  /** Everyone's melds, from the bidder on. In `brief` they fit the middle of the table, and `cramped` leaves out the cards. */
  const { table, brief, cramped }: { table: Table<PinikView>; brief?: boolean; cramped?: boolean } = $props();
  const { melds, shown, bidder } = $derived(table.view);
  const seats = $derived(melds.map((_, step) => ((bidder ?? 0) + step) % melds.length));
  const itemised = (seat: number) =>
    melds[seat].map(({ code, copies, points }) => `${items[code]?.({ count: copies })} ${points}`).join(' · ');
</script>

<ol class={{ brief, cramped }} aria-label={t.melds()}>
  {#each seats as seat (seat)}
    <li>
      <bdi class="clipped">{table.players[seat].name}</bdi>
      <p class={['note', { clipped: brief && !cramped }]}>{itemised(seat) || t.noMeld()}</p>
      <b>{melds[seat].reduce((total, meld) => total + meld.points, 0)}</b>
      {#if !cramped}<div role="img" aria-label={shown[seat].map(cardName).join(', ')}>
          {#each shown[seat] as card, index (index)}
            {#if brief}<Tab label={card[0]} suits={[card[1]]} />{:else}<span><i><Card {card} /></i></span>{/if}
          {/each}
        </div>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    font-weight: 750;
  }
  li {
    display: grid;
    grid-template: 'name total' 'items items' 'cards cards' / minmax(0, 1fr) auto;
    gap: 3px 8px;
    padding: 6px 0;
  }
  li + li {
    border-top: 1px solid var(--paper-shade);
  }
  p {
    grid-area: items;
    font-weight: 500;
  }
  b {
    grid-area: total;
    color: var(--tea);
  }
  div {
    display: flex;
    grid-area: cards;
    padding-right: 34px;
  }
  span {
    flex: 0 1 30px;
    min-width: 0;
  }
  i {
    display: block;
    width: 50px;
  }
  .brief li {
    grid-template: 'name items total' 'cards cards cards' / fit-content(90px) minmax(0, 1fr) auto;
    align-items: baseline;
    padding: 3px 2px 5px;
    font-size: 15px;
    line-height: 1.15;
  }
  .brief p {
    font-size: 12px;
  }
  .cramped li {
    grid-template: 'name items total' / fit-content(90px) minmax(0, 1fr) auto;
    padding-block: 2px;
  }
  .cramped p {
    line-height: 1.1;
  }
  .brief div {
    flex-wrap: wrap;
    gap: 2px;
    padding: 0;
  }
</style>
