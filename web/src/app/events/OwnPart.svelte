<script lang="ts">
  import { untrack } from 'svelte';
  import { recall, remember } from '../../storage';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import { fullLink } from '../parts/links';
  import { go } from '../route.svelte';
  import { t as coach } from '../coach/texts';
  import { describe, introduce, salon } from '../salon.svelte';
  import Availability from '../social/Availability.svelte';
  import { attempt } from '../toast.svelte';
  import OwnDeals from './duplicate/OwnDeals.svelte';
  import { t as duplicate } from './duplicate/texts';
  import PairingSheets from '../yazboz/PairingSheets.svelte';
  import type { LiveEvent } from './live.svelte';
  import PairingCard from './PairingCard.svelte';
  import { t } from './texts';

  interface Props {
    event: LiveEvent;
    invitation?: string;
    open: (pairing: number) => void;
  }
  /** What the event is to this player: the way in, and then what they are to do next. */
  const { event, invitation, open }: Props = $props();
  const { code, started, over, rules, rounds, standings, table, deals, organises, takes_entries } = $derived(
    event.info,
  );
  const { own } = $derived(event);
  const theirs = $derived(rounds.flat().filter(({ entries }) => own && entries.includes(own.id)));
  const toPlay = $derived(event.duplicate ? [] : theirs.filter(({ scores }) => !scores));
  const missedLast = $derived(own && theirs.findLast(({ scores }) => scores)?.absent.includes(own.id));
  const inPlay = $derived(theirs.some((pairing) => pairing.table && !pairing.waiting));
  /** A lone entrant's match, whose review was sealed until the end. */
  const played = $derived(event.alone && over ? theirs[0]?.matches[0] : undefined);
  const place = $derived(standings.find(({ entry }) => entry === own?.id)?.place);
  const invited = $derived(invitation && invitation !== event.info.invitation && (!own || event.info.invitation));
  let nickname = $state(salon.visit.me?.nickname ?? '');
  let leaving = $state(false);

  function enter(submitted?: SubmitEvent) {
    submitted?.preventDefault();
    void attempt(async () => {
      await introduce(nickname);
      await event.ask('POST', '/entries', invited ? { invitation } : {});
      history.replaceState(null, '', `/e/${code}`);
      if (event.alone && table) go(`/t/${table}`);
    });
  }

  // A round call takes the player there once. After that they may come back to look at the event.
  $effect(() => {
    if (table && !rules.own_times && !event.alone && recall('called') !== table)
      untrack(() => {
        remember('called', table);
        go(`/t/${table}`);
      });
  });
</script>

{#if over || event.info.eliminated}
  {#if place && !event.info.cancelled}<p><b>{t.yourPlace({ place })}</b></p>{/if}
{:else if !own || invited}
  {#if invited || takes_entries}
    <form class="stack" onsubmit={enter}>
      {#if invited}<p><b>{t.invited()}</b></p>{/if}
      {#if !salon.visit.me}<NicknameField bind:value={nickname} />{/if}
      <button class={['button', { plain: organises || (started && !invited && !event.alone) }]}>
        {invited ? t.acceptInvitation() : !started ? t.enter() : event.alone ? duplicate.play() : t.enterLate()}
      </button>
    </form>
  {/if}
{:else if event.info.withdrawn}
  <p><b>{missedLast ? t.youMissed() : t.youWithdrew()}</b></p>
  <button class="button" onclick={() => enter()}>{t.comeBack()}</button>
{:else}
  {#if !own.checked_in}
    <p role="status"><b>{t.checkInAsked()}</b></p>
    <button class="button" onclick={() => enter()}>{t.here()}</button>
  {:else if table && event.alone}
    <p role="status"><b>{duplicate.anyTime()}</b></p>
    <a class="button" href="/t/{table}">{duplicate.play()}</a>
  {:else if table}
    <p role="status"><b>{inPlay ? t.matchIsOn() : t.tableReady()}</b></p>
    <a class="button" href="/t/{table}">{t.toTable()}</a>
  {:else if event.duplicate && (started || event.alone)}
    <p role="status"><b>{started ? duplicate.awaitResults() : duplicate.entered()}</b></p>
  {:else if started && !toPlay.length}
    <p role="status"><b>{theirs.length ? t.nextRound() : t.enteredLate()}</b></p>
  {:else if !toPlay.length}
    <p role="status"><b>{rules.online ? t.entered() : t.enteredForReal()}</b></p>
  {/if}
  {#if rules.own_times && toPlay.length && !table}<p class="note">{t.arrangeHint()}</p>{/if}
  {#each toPlay as pairing (pairing.id)}<PairingCard {event} {pairing} {open} labelled />{/each}
  {#if toPlay.length === 1}<PairingSheets {event} pairing={toPlay[0]} />{/if}
  {#if event.info.invitation && !(event.duplicate && started)}
    <p class="note">{rules.teams ? duplicate.teamHint({ size: rules.side_size }) : t.partnerHint()}</p>
    <Copyable
      label={rules.teams ? duplicate.teamLink() : t.partnerLink()}
      value={fullLink(`/e/${code}/${event.info.invitation}`)}
    />
  {/if}
  {#if rules.online && (!started || rules.own_times)}<Availability notifyOnly />{/if}
  {#if !(event.duplicate && started && !table)}
    <button class="button plain small" onclick={() => (leaving = true)}>{t.withdraw()}</button>
  {/if}
{/if}
{#if deals}
  <OwnDeals {deals} title="{event.name}: {describe(event.offer, 'name')}" path="/e/{code}" />
{/if}
{#if played}<a class="button" href="/review/{played.table}/1">{coach.review()}</a>{/if}
{#if leaving && own}
  <Confirm
    label={t.withdraw()}
    warning={started ? t.withdrawWarning() : t.withdrawEarly()}
    action={() => event.ask('DELETE', `/entries/${own.id}`)}
    onclose={() => (leaving = false)}
  />
{/if}
