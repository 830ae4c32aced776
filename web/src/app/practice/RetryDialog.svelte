<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { ReplayTable } from '../replay/replay.svelte';
  import { attempt } from '../toast.svelte';
  import { retry } from './retrying';
  import { t } from './texts';

  /** The way from the moment that a replay shows to a practice table. */
  const { table, onclose }: { table: ReplayTable; onclose: () => void } = $props();
  const luck = $derived(['hand', 'dice'].find((key) => key in table.view) ?? 'none');
  let busy = $state(false);

  async function begin(anew: boolean) {
    const { code, match } = table.replay.table;
    busy = true;
    await attempt(() =>
      retry({ code, match, number: table.decision?.number ?? table.frame.number + 1, anew }, table.seat),
    );
    busy = false;
  }
</script>

<Dialog title={t.again()} {onclose}>
  <p>{t.about({ name: table.players[table.seat].name })}</p>
  {#if luck === 'hand'}<p class="note">{t.anewHint()}</p>{/if}
  {#snippet footer()}
    {#if luck !== 'none'}
      <button class="button plain" disabled={busy} onclick={() => begin(true)}>{t.anew({ luck })}</button>
    {/if}
    <button class="button" disabled={busy} onclick={() => begin(false)}>{t.asTheyLay({ luck })}</button>
  {/snippet}
</Dialog>
