<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { TavlaView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<TavlaView> } = $props();
  const row = $derived(table.view.phase === 'scored' ? (table.sheet.rows.at(-1) ?? []) : []);
  const loser = $derived(row.findIndex((cell) => !cell.length));
  const name = $derived(table.players[loser]?.name);
</script>

{#if row.length && table.view.offer}
  <p><b>{loser === table.seat ? t.youGaveUp() : t.gaveUp({ name })}</b></p>
{:else if row.flat()[0]?.code === 'dropped'}
  <p><b>{loser === table.seat ? t.youDropped() : t.dropped({ name })}</b></p>
{/if}
