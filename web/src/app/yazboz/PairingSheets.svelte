<script lang="ts">
  import type { OpenedYazboz, PairingInfo } from '../../wire';
  import type { LiveEvent } from '../events/live.svelte';
  import { go } from '../route.svelte';
  import { attempt } from '../toast.svelte';
  import { t } from './texts';

  /** On an event's page: the sheet that a pairing's real table keeps, and those of the matches that it has finished. */
  const { event, pairing }: { event: LiveEvent; pairing: PairingInfo } = $props();
  const { id, entries, real, scores, sheet, sheets } = $derived(pairing);
  const { organises, entry, over, withdrawn } = $derived(event.info);
  const writes = $derived(real && !scores && !over && (organises || (entries.includes(entry ?? 0) && !withdrawn)));
  const open = async () => go(`/yazboz/${(await event.ask<OpenedYazboz>('POST', `/pairings/${id}/yazboz`)).code}`);
</script>

{#if writes || sheet || sheets.length}
  <div class="buttons">
    {#each sheets as code, at (code)}
      {const several = $derived(sheets.length > 1 || !scores)}
      <a class="button plain" href="/yazboz/{code}">{several ? t.ofMatch({ number: at + 1 }) : t.yazboz()}</a>
    {/each}
    {#if writes}
      <button class="button" onclick={() => attempt(open)}>{t.keep()}</button>
    {:else if sheet}
      <a class="button" href="/yazboz/{sheet}">{t.watch()}</a>
    {/if}
  </div>
{/if}
