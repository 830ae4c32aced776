<script lang="ts">
  import { levels } from '../../kit/texts';
  import Commitment from '../fairness/Commitment.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import Page from '../parts/Page.svelte';
  import RulesButton from '../parts/RulesButton.svelte';
  import { offerOf, salon } from '../salon.svelte';
  import AnotherGame from '../setup/AnotherGame.svelte';
  import HouseRules from '../setup/HouseRules.svelte';
  import TalkButton from '../talk/TalkButton.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import Chairs from './Chairs.svelte';
  import Invitation from './Invitation.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table }: { table: LiveTable } = $props();
  const { chairs, owner, bots, code, public: listed } = $derived(table.shown.table);
  const { view } = $derived(table);
  const room = $derived(chairs.includes(null));
  let nickname = $state(salon.visit.me?.nickname ?? '');
  let form = $state<HTMLFormElement>();
  let changing = $state(false);

  function sit(seat: number | null) {
    if (form && !form.reportValidity()) return;
    void attempt(() => table.sit(nickname, seat));
  }
</script>

<Page offer={offerOf(view)}>
  <HouseRules {view} terms={table.shown.table} />
  {#if table.seat !== null}
    <Invitation {code} />
  {:else if room}
    <form class="stack" bind:this={form} onsubmit={(event) => (event.preventDefault(), sit(null))}>
      <NicknameField bind:value={nickname} />
      <button class="button">{t.sitDown()}</button>
    </form>
  {:else}
    <p>{t.fullWatch()}</p>
  {/if}
  <Chairs {table} {sit} />
  {#if room}<p class="note">{listed ? t.listed() : ''} {t.botsFill({ level: levels[bots]() })}</p>{/if}
  <div class="buttons">
    <RulesButton game={view.game} seats={view.seats} options={view.options} />
    <TalkButton {table} look="button plain" />
  </div>
  <Commitment {table} />
  {#snippet footer()}
    {#if table.owned}
      <button class="button plain" onclick={() => (changing = true)}>{app.change()}</button>
      <button class="button" onclick={() => attempt(() => table.ask('POST', '/start'))}>{t.start()}</button>
    {:else}
      <p role="status"><b>{owner === null ? t.noOwner() : t.waitForOwner({ name: table.players[owner].name })}</b></p>
    {/if}
  {/snippet}
</Page>
{#if changing}<AnotherGame {table} onclose={() => (changing = false)} />{/if}
