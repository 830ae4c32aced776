<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { recall, remember } from '../../storage';
  import { inMinutes, timeUntil } from '../../kit/ticking.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import { localTime, salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  interface Props {
    table: LiveTable;
    /** Whether a result has been put aside to look at the table; `onresult` brings it back. */
    aside: boolean;
    onresult: () => void;
  }
  /** What is happening to the table as a whole: a next game, a tea break, somebody's leaving, a claim to a bot's chair. */
  const { table, aside, onresult }: Props = $props();
  const { chairs, break_until, ending, departures, counted, public: isPublic } = $derived(table.latest);
  const leavers = $derived(departures.filter(({ reason }) => reason === 'left' || reason === 'put_off'));
  const hasLeft = $derived(leavers.some(({ person }) => person === salon.visit.me?.id));
  const wanting = $derived(chairs.flatMap((chair) => (chair?.wants_rematch && chair.name ? [chair.name] : [])));
  const seenKey = $derived(`leavers ${table.id}`);
  let seen = $derived(recall<number>(seenKey) ?? 0);
  const mine = $derived(table.seat === null ? null : chairs[table.seat]);
  const asking = $derived(chairs.flatMap((chair) => (chair?.wants_break && chair.name ? [chair.name] : [])));
  const claimed = $derived(chairs.some((chair) => chair?.claimed_by && chair.claimed_by === salon.visit.me?.id));
  let nickname = $state(salon.visit.me?.nickname ?? '');
  let naming = $state(false);

  const wish = (wanted: boolean) => attempt(() => table.ask('POST', '/break', { wanted }));
  const claim = () => attempt(() => table.sit(nickname, null).then(() => (naming = false)));

  /** Nobody stands in for a duplicate's bots while they compile, nor at a second try of one. */
  const LATE_AFTER = 8000;
  let botsAreLate = $state(false);
  $effect(() => {
    const { sealed, retry } = table.shown.table;
    botsAreLate = false;
    const awaitsBot = !table.goOn && !table.trouble && table.view.turn.some((seat) => chairs[seat]?.bot);
    if (!awaitsBot || !(sealed || retry)) return;
    const timer = setTimeout(() => (botsAreLate = true), LATE_AFTER);
    return () => clearTimeout(timer);
  });
</script>

{#if aside && table.goOn}
  <div role="status">
    <b>{table.view.over ? t.nextMatchIs({ started: table.latest.started }) : t.nextDealIs()}</b>
    <button class="button small" onclick={table.goOn}>{table.view.over ? t.nextMatch() : t.goOn()}</button>
  </div>
{:else if aside && wanting.length && mine && !mine.wants_rematch}
  <div role="status">
    <b>{t.wantsRematch({ names: wanting.join(', ') })}</b>
    <button class="button small" onclick={onresult}>{t.answer()}</button>
  </div>
{:else if !ending}
  <div role="status">
    {#if break_until}
      <b>{t.onBreak({ left: inMinutes(timeUntil(localTime(break_until))) })}</b>
      {#if mine}<button class="button small" onclick={() => wish(false)}>{t.endBreak()}</button>{/if}
    {:else if asking.length && mine}
      <b>{t.breakAsked({ names: asking.join(', ') })}</b>
      {#if !mine.wants_break}<button class="button small" onclick={() => wish(true)}>{t.agree()}</button>{/if}
      <button class="button plain small" onclick={() => wish(false)}>
        {mine.wants_break ? app.cancel() : t.refuse()}
      </button>
    {:else if mine && leavers.length > seen}
      {const { name, reason } = $derived(leavers.at(-1)!)}
      <b>{t.departed({ name, reason })} {counted ? t.freeToGo() : t.botSits()}</b>
      <button class="button plain small" onclick={() => remember(seenKey, (seen = leavers.length))}>{t.noted()}</button>
    {:else if hasLeft}
      <b>{t.lostChair({ reason: table.ownDeparture!.reason })}</b>
      <a class="button small" href="/">{app.home()}</a>
    {:else if claimed}
      <b>{t.claimed()}</b>
      <button class="button plain small" onclick={() => attempt(() => table.ask('POST', '/leave'))}>
        {app.cancel()}
      </button>
    {:else if !mine && isPublic && chairs.some((chair) => chair?.bot && !chair.claimed_by)}
      <b>{table.ownDeparture ? t.lostChair({ reason: table.ownDeparture.reason }) : t.roomForYou()}</b>
      <button class="button small" onclick={() => (salon.visit.me ? claim() : (naming = true))}>{t.takeOver()}</button>
    {:else if !mine && table.ownDeparture}
      <b>{t.lostChair({ reason: table.ownDeparture.reason })}</b>
    {:else if botsAreLate && !table.shown.ticket}
      <b>{t.botsGettingReady()}</b>
    {/if}
  </div>
{/if}
{#if naming}
  <Dialog title={t.takeOver()} onclose={() => (naming = false)}>
    <form class="stack" onsubmit={(event) => (event.preventDefault(), claim())}>
      <NicknameField bind:value={nickname} /><button class="button">{t.sit()}</button>
    </form>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 8px;
    padding: 4px 10px;
    font-size: 14px;
  }
  div:not(:has(*)) {
    display: none;
  }
  .button {
    flex: none;
  }
  @media (min-width: 800px) and (min-height: 600px) {
    div {
      margin-top: -16px;
      padding-bottom: 10px;
      font-size: 17px;
    }
  }
</style>
