<script lang="ts">
  import { signed } from '../i18n';
  import { sideNames, sum } from './sides';
  import Sum from './Sum.svelte';
  import type { About, Table } from './table';
  import { t } from './texts';

  const { table, game }: { table: Table; game: About } = $props();
  const names = $derived(sideNames(table));
  const { rows, totals, sides } = $derived(table.sheet);
  const dealName = $derived(game.about.deal ?? t.deal);
  let open = $state<{ deal: number; side: number } | null>(null);
</script>

<table class={{ partners: sides[0].length > 1 }}>
  <thead>
    <tr>
      <td></td>
      {#each names as name, side (side)}<th class="clipped" scope="col"><bdi>{name}</bdi></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, deal (deal)}
      <tr>
        <th scope="row" aria-label={dealName({ number: deal + 1 })}>{deal + 1}</th>
        {#each row as cell, side (side)}
          {const shown = $derived(open?.deal === deal && open.side === side)}
          <td>
            <button
              class={{ minus: sum(cell) < 0 }}
              aria-expanded={shown}
              onclick={() => (open = shown ? null : { deal, side })}
            >
              {cell.length ? signed(sum(cell)) : '–'}
            </button>
          </td>
        {/each}
      </tr>
      {#if open?.deal === deal}
        <tr><td class="sum" colspan={names.length + 1}><Sum cell={row[open.side]} {game} /></td></tr>
      {/if}
    {:else}
      <tr><td class="blank" colspan={names.length + 1}>{t.nothingWritten()}</td></tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row" aria-label={t.total()}>=</th>
      {#each totals as total, side (side)}
        <td class={{ minus: total < 0 }}>
          <span class={{ won: table.view.winners.includes(sides[side][0]) }}>{signed(total)}</span>
        </td>
      {/each}
    </tr>
  </tfoot>
</table>
{#if rows.length}<p class="note">{t.tapForSum()}</p>{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    background: var(--ivory);
    box-shadow: 0 1px 4px #0003;
    color: var(--pencil);
    font: 600 25px/34px var(--hand);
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
    padding: 2px 3px;
    border-bottom: 2px solid var(--pencil);
    font-size: 22px;
  }
  .partners thead {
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
  .blank {
    padding: 20px;
    color: var(--ink-soft);
  }
  .minus {
    color: var(--tea);
  }
  tfoot td {
    border-top: 4px double var(--pencil);
    font-size: 30px;
    line-height: 48px;
  }
  .won {
    padding: 0 10px;
    border: 2px solid var(--tea);
    border-radius: 52% 44% 56% 46%;
  }
</style>
