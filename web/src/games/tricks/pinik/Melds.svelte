<script lang="ts">
  import Card from '../../../kit/Card.svelte';
  import type { Table } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import { items, t } from './texts';

  /** Everyone's melds, from the bidder on. In `brief` they fit the middle of the table. */
  const { table, brief = false }: { table: Table<PinikView>; brief?: boolean } = $props();
  const { melds, shown, bidder } = $derived(table.view);
  const seats = $derived(melds.map((_, step) => ((bidder ?? 0) + step) % melds.length));
</script>

<ol class={{ brief }} aria-label={t.melds()}>
  {#each seats as seat (seat)}
    <li>
      <div class="who">
        <bdi class="clipped">{table.players[seat].name}</bdi>
        <b>{melds[seat].reduce((total, meld) => total + meld.points, 0)}</b>
      </div>
      <p class={['note', { clipped: brief }]}>
        {melds[seat].map(({ code, copies, points }) => `${items[code]?.({ count: copies })} ${points}`).join(' · ') ||
          t.noMeld()}
      </p>
      <div class="cards">
        {#each shown[seat] as card, index (index)}<span><i><Card {card} /></i></span>{/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --card: 46px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 6px 0;
  }
  li + li {
    border-top: 1px solid var(--paper-shade);
  }
  .who {
    display: flex;
    justify-content: space-between;
    gap: 6px;
    font-weight: 750;
  }
  b {
    color: var(--tea);
  }
  .cards {
    display: flex;
    padding-right: calc(var(--card) * 0.7);
  }
  span {
    flex: 0 1 calc(var(--card) * 0.6);
    min-width: 0;
  }
  i {
    display: block;
    width: var(--card);
  }
  .brief {
    --card: 34px;
    font-size: 14px;
    line-height: 1.2;
  }
  .brief li {
    grid-template-columns: 128px minmax(0, 1fr);
    gap: 0 8px;
    padding: 3px 0 3px 4px;
  }
  .brief .note {
    grid-row: 2;
    font-size: 12px;
  }
  .brief .cards {
    grid-area: 1 / 2 / 3;
    height: 36px;
    overflow: hidden;
    padding-block: 1px;
    padding-left: 2px;
  }
</style>
