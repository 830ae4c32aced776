<script lang="ts">
  import type { LiveTable } from '../table/live.svelte';
  import { attempt } from '../toast.svelte';
  import { retry } from './retrying';
  import { t } from './texts';

  /** From a practice table: the same moment once more, or the match that it is from. */
  const { table }: { table: LiveTable } = $props();
  const from = $derived(table.shown.table.retry!);
  let busy = $state(false);

  async function again() {
    busy = true;
    await attempt(() => retry(from, table.seat!));
    busy = false;
  }
</script>

{#if table.seat !== null}
  <button class="button plain small" disabled={busy} onclick={again}>{t.onceMore()}</button>
  <a class="button plain small" href="/review/{from.code}/{from.match}">{t.back()}</a>
{/if}
