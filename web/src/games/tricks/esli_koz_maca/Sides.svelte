<script lang="ts">
  import { sideNames } from '../../../kit/sides';
  import type { Table } from '../../../kit/table';
  import type { EsliKozMacaView } from '../../../wire';
  import { gathered } from '../trick';
  import { t } from './texts';

  /** Each side's tricks against its contract, and its bags. */
  const { table }: { table: Table<EsliKozMacaView> } = $props();
  const { taken, bids, bags, options } = $derived(gathered(table));
  const names = $derived(sideNames(table));
  const own = $derived((table.seat ?? 0) % 2);
  const both = (bySeat: (number | null)[], side: number) => (bySeat[side] ?? 0) + (bySeat[side + 2] ?? 0);
</script>

<table>
  <thead>
    <tr>
      <td></td><th scope="col">{t.contract()}</th>{#if options.bags}<th scope="col">{t.bags()}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each [own, 1 - own] as side (side)}
      <tr>
        <th scope="row" class="clipped">{names[side]}</th>
        <td>{both(taken, side)}/{both(bids, side)}</td>
        {#if options.bags}<td>{bags[side]}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    margin: -6px -4px;
    padding: 3px 1px;
    border-radius: 9px;
    border-spacing: 2px 0;
    background: var(--shade);
    font-size: 12px;
    font-weight: 750;
    line-height: 1.25;
    text-align: center;
  }
  th,
  td {
    padding: 0;
  }
  tbody th {
    max-width: 32px;
    min-width: 30px;
    text-align: left;
  }
  th {
    color: var(--cream-soft);
    font-size: 11px;
    font-weight: 600;
  }
  thead th {
    font-size: 10px;
  }
</style>
