<script lang="ts">
  import { signed } from '../../i18n';
  import { sideNames, sum } from '../../kit/sides';
  import Sum from '../../kit/Sum.svelte';
  import type { About } from '../../kit/table';
  import { t } from '../../kit/texts';
  import type { LiveTable } from './live.svelte';

  /** The deal just ended, itemised for each side. */
  const { table, game }: { table: LiveTable; game: About } = $props();
  const names = $derived(sideNames(table));
</script>

<ul>
  {#each table.sheet.rows.at(-1) ?? [] as cell, side (side)}
    <li>
      <div><bdi class="clipped">{names[side]}</bdi><Sum {table} {game} {cell} {side} /></div>
      <span class={['points', { minus: table.view.lowest_wins ? sum(cell) > 0 : sum(cell) < 0 }]}>
        {signed(sum(cell), true)}
      </span>
      <span class="total"><small>{t.total()}</small>{signed(table.sheet.totals[side])}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 48px;
    align-items: center;
    gap: 10px;
    padding: 5px 0;
  }
  li + li {
    border-top: 1px solid var(--paper-shade);
  }
  bdi {
    display: block;
    font-weight: 750;
    line-height: 1.2;
    text-align: left;
  }
  .points {
    color: var(--baize);
    font: 600 32px/1 var(--hand);
  }
  .minus {
    color: var(--tea);
  }
  .total {
    display: grid;
    font-weight: 750;
    line-height: 1.15;
    text-align: right;
  }
  small {
    color: var(--ink-soft);
    font-size: 11px;
    font-weight: 500;
  }
  @media (max-height: 500px) {
    ul {
      --items: 13px/1.2;
    }
    li {
      gap: 6px;
      padding: 2px 0;
      font-size: 15px;
    }
    bdi {
      line-height: 1.1;
    }
  }
</style>
