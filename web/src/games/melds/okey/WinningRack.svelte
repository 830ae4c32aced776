<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { OkeyView } from '../../../wire';
  import FaceRow from '../FaceRow.svelte';
  import { piecesIn } from '../view';

  const { table }: { table: Table<OkeyView> } = $props();
  const melds = $derived(table.view.winning_rack.map((meld) => meld.join(' ')).join(' | '));
</script>

{#if melds}<FaceRow {melds} pieces={piecesIn(table.view)} width="28px" />{/if}
