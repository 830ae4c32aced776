<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { DostKazigiView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<DostKazigiView> } = $props();
  const places = $derived(
    table.view.places.map((seat, at) => t.place({ place: at + 1, name: table.players[seat].name })),
  );
</script>

{#if places.length}<p class="note">{places.join(' · ')}</p>{/if}
