<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { PairingInfo } from '../../wire';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import PairingSheets from '../yazboz/PairingSheets.svelte';
  import Appointment from './Appointment.svelte';
  import StrikeOut from './duplicate/StrikeOut.svelte';
  import type { LiveEvent } from './live.svelte';
  import PairingCard from './PairingCard.svelte';
  import ResultForm from './ResultForm.svelte';
  import { t } from './texts';
  import { roundName } from './wording';

  const { event, pairing, onclose }: { event: LiveEvent; pairing: PairingInfo; onclose: () => void } = $props();
  const { rounds, rules, organises, cancelled, entry: own } = $derived(event.info);
  const { id, entries, scores, decision, stage, real, table, matches } = $derived(pairing);
  const round = $derived(
    roundName(
      event.info,
      rounds.findIndex((pairings) => pairings.includes(pairing)),
    ),
  );
  const allHavePhones = $derived(entries.every((entry) => !event.entries.get(entry)!.people.includes(null)));
  const move = () => attempt(() => event.ask('PUT', `/pairings/${id}/venue`, { real: !real }));
</script>

<Dialog title={stage === 'third' ? t.thirdPlace() : round} {onclose}>
  <PairingCard {event} {pairing} labelled />
  {#if decision && decision !== 'played'}<p class="note">{t.decision({ decision })}</p>{/if}
  {#if table || matches.length}
    <div class="buttons">
      {#if table}<a class="button" href="/t/{table}">{table === event.info.table ? t.toTable() : app.watch()}</a>{/if}
      {#each matches as match, at (match.table)}
        <a class="button plain" href="/replay/{match.table}/1">{t.replay({ count: matches.length, number: at + 1 })}</a>
      {/each}
    </div>
  {/if}
  <PairingSheets {event} {pairing} />
  {#if rules.own_times && !scores && !table && !cancelled && entries.includes(own ?? 0)}
    <Appointment {event} {pairing} />
  {/if}
  {#if event.duplicate}
    {#if organises && !cancelled && matches.length}<hr />
      <StrikeOut {event} {pairing} ondone={onclose} />{/if}
  {:else if organises && !cancelled}
    <hr />
    <ResultForm {event} {pairing} ondone={onclose} />
    {#if !scores && rules.online && allHavePhones}
      <button class="button plain small" onclick={move}>{t.moveTo({ real: !real })}</button>
    {/if}
  {/if}
</Dialog>
