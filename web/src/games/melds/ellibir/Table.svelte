<script lang="ts" module>
  export * from '../family';
  export { default as Recap } from '../Hands.svelte';
</script>

<script lang="ts">
  import type { TableProps } from '../../../kit/table';
  import type { LayingView } from '../../../wire';
  import LayingTable from '../LayingTable.svelte';

  const { table, stage }: TableProps<LayingView> = $props();
</script>

<LayingTable {table} {stage} />
