<script lang="ts">
  import type { Table } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import FaceRow from './FaceRow.svelte';
  import { CARDS, tiles } from './reading';

  /** What everyone was left holding. */
  const { table }: { table: Table<LayingView> } = $props();
  const { hands, indicator } = $derived(table.view);
</script>

{#each hands as hand, seat (seat)}
  {#if hand.length}
    <div>
      <bdi class="note">{table.players[seat].name}</bdi>
      <FaceRow melds={hand.join(' ')} pieces={indicator ? tiles(indicator) : CARDS} width="20px" centred={false} />
    </div>
  {/if}
{/each}
