<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { EntryInfo, EventInvitation } from '../../wire';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import Field from '../parts/Field.svelte';
  import { fullLink } from '../parts/links';
  import { attempt } from '../toast.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  const { event, entry, onclose }: { event: LiveEvent; entry: EntryInfo; onclose: () => void } = $props();
  const { code, started, rules } = $derived(event.info);
  const path = $derived(`/entries/${entry.id}`);
  let place = $state(0);
  let name = $state('');
  let invitation = $state<string | null>(null);
  let removing = $state(false);

  const substitute = (body: object) => event.ask<EventInvitation>('PUT', `${path}/players/${place}`, body);

  function byName(submitted: SubmitEvent) {
    submitted.preventDefault();
    void attempt(() => substitute({ name }).then(onclose));
  }
</script>

<Dialog title={event.nameOf(entry.id)} {onclose}>
  {#if !(event.duplicate && started)}
    <Choice
      label={t.substitute()}
      values={[...Array(rules.side_size).keys()]}
      word={(at) => entry.names[at] ?? t.emptyPlace()}
      bind:value={() => place, (at) => ([place, invitation] = [at, null])}
    />
    {#if invitation}
      <Copyable label={t.itsLink()} value={fullLink(`/e/${code}/${invitation}`)} />
    {:else}
      <button class="button plain" onclick={() => attempt(async () => ({ invitation } = await substitute({})))}>
        {t.substituteLink()}
      </button>
    {/if}
  {/if}
  {#if !event.duplicate}
    <form class="beside" onsubmit={byName}>
      <Field label={t.substituteName()} bind:value={name} maxlength={40} />
      <button class="button plain">{t.add()}</button>
    </form>
  {/if}
  {#snippet footer()}
    {#if entry.withdrawn || !entry.checked_in}
      <button class="button" onclick={() => attempt(() => event.ask('POST', `${path}/check-in`).then(onclose))}>
        {t.checkIn()}
      </button>
    {/if}
    {#if !entry.withdrawn}<button class="button plain" onclick={() => (removing = true)}>{t.remove()}</button>{/if}
  {/snippet}
</Dialog>
{#if removing}
  <Confirm
    label={t.remove()}
    warning={started ? t.withdrawWarning() : t.withdrawEarly()}
    action={() => event.ask('DELETE', path)}
    {onclose}
  />
{/if}

<style>
  form {
    align-items: end;
  }
</style>
