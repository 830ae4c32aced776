<script lang="ts" module>
  export { say } from '../advice';
  export { narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Melds } from '../Melds.svelte';
  export { default as Recap } from '../Hands.svelte';
  export { rackBeat as beat } from '../view';
  export { refusals } from '../words';
</script>

<script lang="ts">
  import type { TableProps } from '../../../kit/table';
  import type { LayingView } from '../../../wire';
  import LayingTable from '../LayingTable.svelte';
  import { rackTable } from '../layout';
  import { CARDS } from '../reading';

  const { table, stage }: TableProps<LayingView> = $props();
</script>

<LayingTable {table} layout={rackTable(stage, 15)} pieces={CARDS} />
