<script lang="ts">
  import { signed } from '../i18n';
  import type { Item } from '../wire';
  import type { Scored } from './sides';
  import type { About } from './table';
  import { t } from './texts';

  /** The items of one side's cell. Those of one partner, or for a rival's deed, stand together under that name. */
  const { table, game, cell, side }: { table: Scored; game: About; cell: Item[]; side: number } = $props();
  const seats = $derived(table.sheet.sides[side]);
  const whose = ({ seat }: Item) => (seat === null || (seats.length === 1 && seat === seats[0]) ? null : seat);
  const lines = $derived(
    [...new Set([null, ...cell.map(whose)])]
      .map((seat) => ({ seat, items: cell.filter((item) => whose(item) === seat) }))
      .filter(({ items }) => items.length),
  );
</script>

{#each lines as { seat, items } (seat)}
  <ul>
    {#each items as { code, count, points }, index (index)}
      <li>
        {#if seat !== null && !index}<b><bdi>{table.players[seat].name}</bdi>:</b>{/if}
        {game.items[code]?.({ count }) ?? code}&nbsp;<b>{signed(points, true)}</b>
      </li>
    {/each}
  </ul>
{:else}
  <ul><li>{t.nothingScored()}</li></ul>
{/each}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font: 500 var(--items, 14px/1.45) var(--sans);
    list-style: none;
  }
  b {
    color: var(--ink);
  }
</style>
