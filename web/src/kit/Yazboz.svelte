<script lang="ts">
  import type { Snippet } from 'svelte';
  import { signed } from '../i18n';
  import Name from './Name.svelte';
  import { dealName, sideNames, sum, type Scored } from './sides';
  import Sum from './Sum.svelte';
  import type { About } from './table';
  import { t } from './texts';

  /** What goes `below` the sum of a cell is given the index of its deal. */
  const { table, game, below }: { table: Scored; game: About; below?: Snippet<[number]> } = $props();
  const names = $derived(sideNames(table));
  const { rows, totals, sides } = $derived(table.sheet);
  const { lowest_wins, winners } = $derived(table.view);
  /** Written in red. Where the lowest score wins, a minus is no loss. */
  const isLoss = (points: number) => points < 0 && !lowest_wins;
  const starts = $derived(totals.map((total, side) => total - sum(rows.flatMap((row) => row[side]))));
  const note = $derived(
    [game.about.stakes?.(table.view.options), lowest_wins && t.lowestWins(), rows.length && t.tapForSum()].filter(
      Boolean,
    ),
  );
  let open = $state<{ deal: number; side: number } | null>(null);
</script>

<div
  class="sheet"
  style:--columns={names.length}
  {@attach (sheet) => void queueMicrotask(() => sheet.scrollTo(0, sheet.scrollHeight))}
>
  <table>
    <thead>
      <tr>
        <td></td>
        {#each sides as seats, side (side)}
          <th scope="col">
            {#if seats.length > 1 && table.seat !== null}
              <span class="side">{names[side]}</span>
            {:else}
              {#each seats as seat (seat)}<Name players={table.players} {seat} />{/each}
            {/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#if starts.some(Boolean)}
        <tr class="start">
          <th scope="row" aria-label={t.start()}>{t.startMark()}</th>
          {#each starts as start, side (side)}<td>{signed(start)}</td>{/each}
        </tr>
      {/if}
      {#each rows as row, deal (deal)}
        <tr>
          <th scope="row" aria-label={dealName(game, deal + 1)}>{deal + 1}</th>
          {#each row as cell, side (side)}
            {const shown = $derived(open?.deal === deal && open.side === side)}
            <td>
              <button
                class={{ minus: isLoss(sum(cell)) }}
                aria-expanded={shown}
                onclick={() => (open = shown ? null : { deal, side })}
              >
                {cell.length ? signed(sum(cell)) : '–'}
              </button>
            </td>
          {/each}
        </tr>
        {#if open?.deal === deal}
          <tr {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
            <td class="sum" colspan={names.length + 1}>
              <Sum {table} {game} cell={row[open.side]} side={open.side} />
              {@render below?.(deal)}
            </td>
          </tr>
        {/if}
      {:else}
        <tr><td class="blank" colspan={names.length + 1}>{t.nothingWritten()}</td></tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" aria-label={t.total()}>=</th>
        {#each totals as total, side (side)}
          <td class={{ minus: isLoss(total) }}>
            <span class={{ won: winners.includes(sides[side][0]) }}>{signed(total)}</span>
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>
{#if note.length}<p class="note">{note.join(' ')}</p>{/if}

<style>
  /* A long match scrolls between the names and the totals, and opens at its latest deal. */
  .sheet {
    max-height: var(--yazboz-height, max(170px, var(--safe-height) - 120px));
    overflow-y: auto;
    background: var(--ivory);
    box-shadow: 0 1px 4px #0003;
    scroll-padding: 42px 0 54px;
    container-type: inline-size;
  }
  thead,
  tfoot {
    position: sticky;
    inset-block: 0;
    background: var(--ivory);
  }
  table {
    /* The largest figures of which four, with a sign or a ring, fit a column. */
    --fits: calc((100cqw - 28px) / var(--columns) * 0.37);
    width: 100%;
    border-spacing: 0;
    color: var(--pencil);
    font: 600 clamp(19px, var(--fits), 25px) / 34px var(--hand);
    table-layout: fixed;
    text-align: center;
  }
  th,
  td {
    padding: 0;
    border-bottom: 1px solid #b9cde0;
    font-weight: inherit;
  }
  tr > :first-child:not([colspan]) {
    width: 28px;
    border-right: 1px solid #e0988c;
    color: var(--ink-soft);
    font-size: 18px;
  }
  tr > :nth-child(n + 3) {
    border-left: 1.5px solid #35343d88;
  }
  thead th {
    --name-wrap: wrap;
    padding: 6px 1px;
    line-height: 1.15;
    border-bottom: 2px solid var(--pencil);
    font-size: clamp(17px, var(--fits) * 0.85, 22px);
  }
  .side {
    text-transform: uppercase;
  }
  button {
    width: 100%;
  }
  button[aria-expanded='true'],
  .sum {
    background: #f9e9b4;
  }
  .sum {
    padding: 6px 14px;
  }
  tr.start > th:first-child {
    font-size: 14px;
  }
  .blank {
    padding: 20px;
    color: var(--ink-soft);
  }
  .minus {
    color: var(--tea);
  }
  tfoot td {
    border-top: 4px double var(--pencil);
    font-size: clamp(20px, var(--fits), 30px);
    line-height: 44px;
  }
  .won {
    padding: 0 7px;
    border: 2px solid var(--tea);
    border-radius: 52% 44% 56% 46%;
  }
</style>
