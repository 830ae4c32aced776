<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import type { About } from '../kit/table';
  import { t as kit } from '../kit/texts';
  import DealSums from './DealSums.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table, game, onclose }: { table: LiveTable; game: About; onclose: () => void } = $props();
  const deal = $derived((game.about.deal ?? kit.deal)({ number: table.view.deals }));
</script>

<Dialog title={t.dealOver({ deal })} {onclose}>
  <DealSums {table} {game} />
  {#snippet footer()}
    <button class="button plain" onclick={onclose}>{t.seeTable()}</button>
    <button class="button" onclick={table.goOn}>{t.goOn()}</button>
  {/snippet}
</Dialog>
