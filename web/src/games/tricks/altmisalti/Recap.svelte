<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { AltmisaltiView } from '../../../wire';
  import { t } from './texts';

  const { table }: { table: Table<AltmisaltiView> } = $props();
  const counts = $derived(table.players.map(({ name, seat }) => `${name} ${table.view.counts[seat]}`).join(', '));
</script>

{#if table.view.phase === 'scored'}<p class="note">{t.counts({ counts })}</p>{/if}
