<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Dialog from '../../kit/Dialog.svelte';
  import { dealName } from '../../kit/sides';
  import type { About } from '../../kit/table';
  import DealSums from './DealSums.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table, game, onclose }: { table: LiveTable; game: About; onclose: () => void } = $props();
  const short = new MediaQuery('(max-height: 500px) and (min-width: 600px)');
  /** Someone who was away as the deal ended has only its sums: the table has been dealt again. */
  const Recap = $derived(table.view.turn.length ? undefined : table.game.Recap);
  const abreast = $derived(short.current && Recap !== undefined);
</script>

<Dialog title={t.dealOver({ deal: dealName(game, table.view.deals) })} {onclose} wide={abreast}>
  <div class={['stack', { abreast }]}>
    <div class="sums"><DealSums {table} {game} /></div>
    {#if Recap}<div class="stack recap"><Recap {table} /></div>{/if}
  </div>
  {#snippet footer()}
    <button class="button plain" onclick={onclose}>{t.seeTable()}</button>
    <button class="button" onclick={table.goOn}>{t.goOn()}</button>
  {/snippet}
</Dialog>

<style>
  .recap:not(:has(:global(*))) {
    display: none;
  }
  .abreast {
    display: flex;
    align-items: center;
    gap: 20px;
  }
  .abreast .sums {
    flex: 1;
    min-width: 0;
  }
  .abreast .recap {
    max-width: 55%;
  }
</style>
