<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { OtuzbirView } from '../../../wire';
  import ShownHands from '../ShownHands.svelte';
  import { t } from './words';

  const { table }: { table: Table<OtuzbirView> } = $props();
  const { shown, values } = $derived(table.view);
</script>

<ShownHands players={table.players} hands={shown} figures={values.map((value) => t.value({ value }))} />
