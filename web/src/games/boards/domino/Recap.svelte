<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { DominoView } from '../../../wire';
  import TileRow from './TileRow.svelte';

  const { table }: { table: Table<DominoView> } = $props();
</script>

{#each table.view.shown as tiles, seat (seat)}
  {#if tiles.length}
    <div>
      <bdi class="clipped note">{table.players[seat].name}</bdi>
      <TileRow {tiles} unit={21} apart />
      <b>{table.view.counts[seat]}</b>
    </div>
  {/if}
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: 80px minmax(0, 1fr) 28px;
    align-items: center;
    gap: 6px;
  }
  bdi {
    text-align: left;
  }
  b {
    text-align: right;
  }
</style>
