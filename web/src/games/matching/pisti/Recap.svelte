<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import type { Table } from '../../../kit/table';
  import type { PistiView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<PistiView> } = $props();
</script>

{#if table.view.phase === 'scored'}
  <div><span class="note">{t.closedWere()}</span><CardRow cards={table.view.closed_cards.join(' ')} width={38} /></div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
</style>
