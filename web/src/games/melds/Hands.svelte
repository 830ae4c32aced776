<script lang="ts">
  import type { Table } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import HeldPieces from './HeldPieces.svelte';
  import { endingOf } from './view';

  /** How the deal ended, and what everyone was left holding. */
  const { table }: { table: Table<LayingView> } = $props();
</script>

<section>
  <h3>{endingOf(table)}</h3>
  {#each table.view.hands as hand, seat (seat)}
    {#if hand.length}
      <bdi class="note clipped">{table.players[seat].name}</bdi>
      <HeldPieces {table} {hand} />
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: fit-content(84px) minmax(0, 1fr);
    align-items: center;
    gap: 7px 10px;
  }
  h3 {
    grid-column: 1 / -1;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
</style>
