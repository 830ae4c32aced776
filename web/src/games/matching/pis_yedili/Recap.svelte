<script lang="ts">
  import ShownHands from '../../../kit/ShownHands.svelte';
  import type { Table } from '../../../kit/table';
  import type { PisYediliView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<PisYediliView> } = $props();
</script>

{#if table.view.passes === table.view.seats}<p class="note">{t.blocked()}</p>{/if}
<ShownHands players={table.players} hands={table.view.shown} />
