<script lang="ts">
  import ShownHands from '../../../kit/ShownHands.svelte';
  import type { Table } from '../../../kit/table';
  import type { DominoView } from '../../../wire';
  import Tile from './Tile.svelte';

  const { table }: { table: Table<DominoView> } = $props();
  const { shown, counts } = $derived(table.view);
</script>

<ShownHands players={table.players} hands={shown} figures={counts.map(String)} width={21} gap={3}>
  {#snippet face(tile)}<Tile {tile} />{/snippet}
</ShownHands>
