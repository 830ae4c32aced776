<script lang="ts">
  import ShownHands from '../../../kit/ShownHands.svelte';
  import type { Table } from '../../../kit/table';
  import type { OtuzbirView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<OtuzbirView> } = $props();
  const { shown, values } = $derived(table.view);
</script>

<ShownHands players={table.players} hands={shown} figures={values.map((value) => t.value({ value }))} />
