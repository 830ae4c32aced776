<script lang="ts" module>
  export * from '../contract';
  export { default as Recap } from '../Hands.svelte';
</script>

<script lang="ts">
  import Stamp from '../../../kit/Stamp.svelte';
  import type { TableProps } from '../../../kit/table';
  import type { YuzbirView } from '../../../wire';
  import LayingTable from '../LayingTable.svelte';
  import { t } from '../words';

  const { table, stage }: TableProps<YuzbirView> = $props();
  const { fines } = $derived(table.view);
</script>

<LayingTable {table} {stage} fined>
  {#snippet badge(seat)}
    {#if fines[seat]}{#key fines[seat]}<Stamp text={t.fined({ points: fines[seat] })} />{/key}{/if}
  {/snippet}
</LayingTable>
