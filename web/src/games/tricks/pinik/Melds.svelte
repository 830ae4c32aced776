<script lang="ts">
  import Card from '../../../kit/Card.svelte';
  import type { Table } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import Held from '../Held.svelte';
  import { itemised, totalOf } from './melds';
  import { t } from './texts';

  /** Everyone's melds, from the bidder on. Given the height that there is `room` for, the cards are only their indices. */
  const { table, room }: { table: Table<PinikView>; room?: number } = $props();
  const brief = $derived(room !== undefined);
  const { melds, shown, bidder } = $derived(table.view);
  const seats = $derived(melds.map((_, step) => ((bidder ?? 0) + step) % melds.length));
</script>

<ol class={{ brief }} style:max-height={room && `${room}px`} aria-label={t.melds()}>
  {#each seats as seat (seat)}
    <li>
      <bdi class="clipped">{table.players[seat].name}</bdi>
      <b>{totalOf(melds[seat])}</b>
      <p class="note">{itemised(melds[seat])}</p>
      <div>
        {#if !brief}
          {#each shown[seat] as card, index (index)}<span><i><Card {card} /></i></span>{/each}
        {:else if shown[seat].length}
          <Held hand={shown[seat]} />
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: 0 20px;
    margin: 0;
    padding: 0;
    font-weight: 750;
  }
  li {
    display: grid;
    grid-template: 'name total' auto 'items items' 1fr 'cards cards' auto / minmax(0, 1fr) auto;
    gap: 2px 8px;
    padding: 5px 0;
    border-top: 1px solid var(--paper-shade);
  }
  p {
    grid-area: items;
    font-size: 13px;
    font-weight: 500;
    line-height: 1.15;
  }
  b {
    grid-area: total;
    color: var(--tea);
  }
  div {
    display: flex;
    grid-area: cards;
    padding-right: 32px;
  }
  span {
    flex: 0 1 26px;
    min-width: 0;
  }
  i {
    display: block;
    width: 44px;
  }
  .brief {
    --index: 11px;
    --spacing: -0.5px;
    display: block;
    margin: -4px -2px -6px;
    overflow-y: auto;
  }
  .brief li {
    grid-template: 'name cards total' 'items items items' / 50px minmax(0, 1fr) auto;
    gap: 1px 3px;
    padding: 2px 0;
    font-size: 13px;
    line-height: 15px;
  }
  .brief li:first-child {
    border: 0;
  }
  .brief p {
    font-size: 12px;
    line-height: 13px;
  }
  .brief div {
    padding: 0;
  }
</style>
