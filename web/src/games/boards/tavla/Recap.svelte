<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { TavlaView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<TavlaView> } = $props();
  const { phase, offer, roll } = $derived(table.view);
</script>

{#if phase === 'scored' && offer && roll}
  <p><b>{roll.seat === table.seat ? t.youGaveUp() : t.gaveUp({ name: table.players[roll.seat].name })}</b></p>
{/if}
