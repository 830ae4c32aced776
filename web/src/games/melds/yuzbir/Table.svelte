<script lang="ts" module>
  export * from '../family';
  export { default as Recap } from '../Hands.svelte';
</script>

<script lang="ts">
  import { signed } from '../../../i18n';
  import { centreOf } from '../../../kit/boxes';
  import Stamp from '../../../kit/Stamp.svelte';
  import type { TableProps } from '../../../kit/table';
  import type { YuzbirView } from '../../../wire';
  import LayingTable from '../LayingTable.svelte';
  import { newCharges } from '../view';
  import { t } from '../words';
  import { items } from './texts';

  const { table, stage }: TableProps<YuzbirView> = $props();
  const { fines, options } = $derived(table.view);
  const told = $derived(table.settled ? [] : newCharges(table.previous, table.view));
  const stamp = (points: number) => (points > 0 ? t.fined({ points }) : t.bonus({ points: -points }));
</script>

<LayingTable {table} {stage} fined={options.discard_fines === true}>
  {#snippet badge(seat)}
    {#if fines[seat]}{#key fines[seat]}<Stamp text={stamp(fines[seat])} />{/key}{/if}
  {/snippet}
  {#snippet beneath({ cloth })}
    <div class="spot" role="status" style:--x={centreOf(cloth).x} style:--y={centreOf(cloth).y}>
      {#each told as { seat, code, points }, index (index)}
        <p>
          <bdi class="clipped">{table.players[seat].name}</bdi>
          {items[code as keyof typeof items]()}
          <b>{signed(points, true)}</b>
        </p>
      {/each}
    </div>
  {/snippet}
</LayingTable>

<style>
  div {
    z-index: 200;
    display: grid;
    gap: 6px;
    pointer-events: none;
  }
  p {
    display: flex;
    gap: 6px;
    width: max-content;
    padding: 6px 14px;
    border: 2px solid var(--brass);
    border-radius: 12px;
    background: var(--tea);
    box-shadow: var(--lift);
    color: var(--ivory);
  }
  bdi {
    max-width: 100px;
    font-weight: 700;
  }
</style>
