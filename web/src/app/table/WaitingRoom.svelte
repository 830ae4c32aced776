<script lang="ts">
  import { levels } from '../../kit/texts';
  import { secondsUntil } from '../../kit/ticking.svelte';
  import Commitment from '../fairness/Commitment.svelte';
  import Confirm from '../parts/Confirm.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import Page from '../parts/Page.svelte';
  import RulesButton from '../parts/RulesButton.svelte';
  import { localTime, offerOf, salon } from '../salon.svelte';
  import HouseRules from '../setup/HouseRules.svelte';
  import InviteButton from '../social/InviteButton.svelte';
  import Seeking from '../social/Seeking.svelte';
  import Sides from '../social/Sides.svelte';
  import TalkButton from '../talk/TalkButton.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import Chairs from './Chairs.svelte';
  import Invitation from './Invitation.svelte';
  import ChangingGame from './ChangingGame.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table }: { table: LiveTable } = $props();
  const { chairs, owner, bots, code, public: listed, self_starting, starts_at } = $derived(table.shown.table);
  const { view } = $derived(table);
  const room = $derived(chairs.includes(null));
  const asksSide = $derived(owner !== null && !self_starting && table.sheet.sides.some((side) => side.length > 1));
  let nickname = $state(salon.visit.me?.nickname ?? '');
  let form = $state<HTMLFormElement>();
  let changing = $state(false);
  let confirming = $state(false);
  const agreed = $derived(chairs[table.seat ?? -1]?.agreed ?? true);
  const awaited = $derived(chairs.flatMap((chair) => (chair && !chair.agreed ? [chair.name] : [])).join(', '));

  const start = () => table.ask('POST', '/start');

  function sit(seat: number | null) {
    if (form && !form.reportValidity()) return;
    void attempt(() => table.sit(nickname, seat));
  }
</script>

<Page offer={offerOf(view)}>
  {#if table.seat === null && table.ownDeparture}
    <p role="status"><b>{t.lostChair({ reason: table.ownDeparture.reason })}</b></p>
  {/if}
  <HouseRules {view} terms={table.shown.table} />
  {#if table.seat !== null}
    {#if self_starting && room}<Seeking {code} offer={offerOf(view)} />{/if}
    <Invitation {code} />
    <InviteButton table={table.shown.table} />
  {:else if room}
    <form class="stack" bind:this={form} onsubmit={(event) => (event.preventDefault(), asksSide || sit(null))}>
      <NicknameField bind:value={nickname} />
      {#if asksSide}
        <Sides table={table.shown.table} sides={table.sheet.sides} host={owner!} {sit} />
      {:else}
        <button class="button">{t.sitDown()}</button>
      {/if}
    </form>
  {:else}
    <p>{t.fullWatch()}</p>
  {/if}
  <Chairs {table} {sit} />
  {#if room}<p class="note">
      {listed ? t.listed() : ''}
      {self_starting ? t.startsWhenFull() : t.botsFill({ level: levels[bots]() })}
    </p>{/if}
  <div class="buttons">
    <RulesButton game={view.game} seats={view.seats} options={view.options} />
    <TalkButton {table} look="button plain" />
  </div>
  <Commitment {table} />
  {#snippet footer()}
    {#if starts_at}
      <p role="status"><b>{t.startsIn()}</b> <b role="timer">{secondsUntil(localTime(starts_at))}</b></p>
    {:else if !agreed}
      <p class="asking" role="status"><b>{t.termsChanged()}</b></p>
      <button class="button plain" onclick={() => attempt(() => table.ask('POST', '/leave'))}>{t.decline()}</button>
      {#key table.shown.table.terms}<button class="button wary" onclick={() => sit(null)}>{t.accept()}</button>{/key}
    {:else if table.owned}
      <button class="button plain" onclick={() => (changing = true)}>{app.change()}</button>
      <button
        class={['button', { plain: self_starting && room }]}
        onclick={() => (awaited ? (confirming = true) : attempt(start))}
      >
        {self_starting && room ? t.startWithBots() : t.start()}
      </button>
    {:else if self_starting}
      <p role="status"><b>{room ? t.waitForPlayers() : t.waitingFor({ names: awaited })}</b></p>
    {:else}
      <p role="status"><b>{owner === null ? t.noOwner() : t.waitForOwner({ name: table.players[owner].name })}</b></p>
    {/if}
  {/snippet}
</Page>
{#if changing}<ChangingGame {table} onclose={() => (changing = false)} />{/if}
{#if confirming && awaited}
  <Confirm
    label={t.startWithout()}
    warning={t.notAgreed({ names: awaited })}
    action={start}
    onclose={() => (confirming = false)}
  />
{/if}

<style>
  .asking {
    width: 100%;
  }
</style>
