<script lang="ts">
  import { when } from '../../i18n';
  import type { NewTable, PairingInfo } from '../../wire';
  import Field from '../parts/Field.svelte';
  import { go } from '../route.svelte';
  import { attempt } from '../toast.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  /** For a player of a pairing whose players choose its time. */
  const { event, pairing }: { event: LiveEvent; pairing: PairingInfo } = $props();
  const { id, entries, real, time, accepted } = $derived(pairing);
  let typed = $state('');

  const name = (time: number) => attempt(() => event.ask('PUT', `/pairings/${id}/time`, { time }));
  const playNow = async () => go(`/t/${(await event.ask<NewTable>('POST', `/pairings/${id}/table`)).code}`);
</script>

{#if time}
  <div class="beside">
    <p>{t.appointment({ time: when(time, 'short'), agreed: accepted.length === entries.length })}</p>
    {#if !accepted.includes(event.info.entry!)}<button class="button" onclick={() => name(time)}>
        {t.accept()}
      </button>{/if}
  </div>
{/if}
<form class="stack" onsubmit={(submitted) => (submitted.preventDefault(), name(new Date(typed).getTime() / 1000))}>
  <Field label={t.time()} type="datetime-local" bind:value={typed} />
  <button class="button plain">{t.propose()}</button>
</form>
{#if !real}<button class="button" onclick={() => attempt(playNow)}>{t.playNow()}</button>{/if}
