<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { dealName } from '../../kit/sides';
  import type { About } from '../../kit/table';
  import DealSums from './DealSums.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table, game, onclose }: { table: LiveTable; game: About; onclose: () => void } = $props();
</script>

<Dialog title={t.dealOver({ deal: dealName(game, table.view.deals) })} {onclose}>
  <DealSums {table} {game} />
  {#snippet footer()}
    <button class="button plain" onclick={onclose}>{t.seeTable()}</button>
    <button class="button" onclick={table.goOn}>{t.goOn()}</button>
  {/snippet}
</Dialog>
