<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { OkeyView } from '../../../wire';
  import FaceRow from '../FaceRow.svelte';
  import { tiles } from '../reading';

  const { table }: { table: Table<OkeyView> } = $props();
  const { winning_rack, indicator } = $derived(table.view);
</script>

{#if winning_rack.length}
  <FaceRow melds={winning_rack.map((meld) => meld.join(' ')).join(' | ')} pieces={tiles(indicator)} width="28px" />
{/if}
