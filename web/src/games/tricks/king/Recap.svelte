<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import { t } from './texts';

  const { table }: { table: Table<KingView> } = $props();
</script>

{#if table.view.king !== null}<p><b>{t.king({ name: table.players[table.view.king].name })}</b></p>{/if}
