<script lang="ts" module>
  export { say } from '../advice';
  export { narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Melds } from '../Melds.svelte';
  export { default as Recap } from '../Hands.svelte';
  export { default as Held } from '../HeldTiles.svelte';
  export { rackBeat as beat } from '../view';
  export { refusals } from '../words';
</script>

<script lang="ts">
  import Stamp from '../../../kit/Stamp.svelte';
  import type { TableProps } from '../../../kit/table';
  import type { YuzbirView } from '../../../wire';
  import LayingTable from '../LayingTable.svelte';
  import { rackTable } from '../layout';
  import { tiles } from '../reading';
  import { t } from '../words';

  const { table, stage }: TableProps<YuzbirView> = $props();
  const { fines, indicator } = $derived(table.view);
</script>

<LayingTable {table} layout={rackTable(stage, 22)} pieces={tiles(indicator)} fined>
  {#snippet badge(seat)}
    {#if fines[seat]}{#key fines[seat]}<Stamp text={t.fined({ points: fines[seat] })} />{/key}{/if}
  {/snippet}
</LayingTable>
