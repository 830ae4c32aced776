<script lang="ts">
  import { settings } from '../../../storage/settings.svelte';
  import type { DailyBoard, DailyDeal, EventInfo } from '../../../wire';
  import { errorOf, request } from '../../api';
  import NicknameField from '../../parts/NicknameField.svelte';
  import StatusPage from '../../parts/StatusPage.svelte';
  import Page from '../../parts/Page.svelte';
  import { go } from '../../route.svelte';
  import { describe, introduce, localTime, offerOf, salon } from '../../salon.svelte';
  import { t as app } from '../../texts';
  import { attempt } from '../../toast.svelte';
  import '../texts';
  import OwnDeals from './OwnDeals.svelte';
  import { awaitsUsta, percentWords } from './results';
  import { t } from './texts';

  const POLL = 2000;
  let board = $state.raw<DailyBoard>();
  let failure = $state<string>();
  let nickname = $state(salon.visit.me?.nickname ?? '');
  const streak = $derived(board?.streak ? t.streak({ days: board.streak }) : '');
  const day = $derived(
    board &&
      new Date(board.day).toLocaleDateString(settings.language, { day: 'numeric', month: 'long', timeZone: 'UTC' }),
  );
  const nameOf = (deal: DailyDeal) => describe(offerOf(deal), 'name');

  async function refresh() {
    try {
      board = await request<DailyBoard>('GET', '/daily');
    } catch (error) {
      failure = errorOf(error);
    }
  }

  function play(submitted: SubmitEvent) {
    submitted.preventDefault();
    const path = `/events/${(submitted.submitter as HTMLButtonElement).value}`;
    void attempt(async () => {
      await introduce(nickname);
      await request('POST', `${path}/entries`, {}).finally(refresh);
      const { table } = await request<EventInfo>('GET', `${path}?come=false`);
      if (table) go(`/t/${table}`);
    });
  }

  void refresh();
  // Until the usta has played, and then again for the next day's.
  $effect(() => {
    if (!board) return;
    const untilMidnight = localTime(board.closes_at) - Date.now();
    const timer = setTimeout(refresh, POLL + (board.today.some(({ deals }) => awaitsUsta(deals)) ? 0 : untilMidnight));
    return () => clearTimeout(timer);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

{#if board}
  <Page title={app.daily()}>
    <p>{t.dailyHint()}</p>
    {#if streak}<p class="streak" role="status">{streak}</p>{/if}
    <form class="stack" onsubmit={play}>
      {#if !salon.visit.me}<NicknameField bind:value={nickname} />{/if}
      <ul class="rows">
        {#each board.today as deal (deal.code)}
          <li>
            <div>
              <a href="/e/{deal.code}"><b>{nameOf(deal)}</b></a>
              <p class="note">{t.players({ count: deal.entries })}</p>
            </div>
            {#if deal.deals}
              <span class="note">{t.done()}</span>
            {:else if !deal.over}
              <button
                class="button"
                value={deal.code}
                aria-label="{nameOf(deal)}: {deal.table ? t.playOn() : t.play()}"
              >
                {deal.table ? t.playOn() : t.play()}
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    </form>
    {#each board.today as deal (deal.code)}
      {#if deal.deals?.length}
        <h2>{nameOf(deal)}</h2>
        <OwnDeals deals={deal.deals} title="{app.daily()}, {day}: {nameOf(deal)}" boast={streak} path="/daily" />
      {/if}
    {/each}
    {#if board.yesterday.length}
      <h2>{t.yesterday()}</h2>
      <ul class="rows">
        {#each board.yesterday as deal (deal.code)}
          <li>
            <div>
              <a href="/e/{deal.code}"><b>{nameOf(deal)}</b></a>
              {#if deal.champions.length}<p><bdi>{t.best({ names: deal.champions.join(', ') })}</bdi></p>{/if}
              {#if deal.standing}
                {const { place, points } = $derived(deal.standing)}
                <p class="note">{t.placed({ place, count: deal.entries, percent: percentWords(points) })}</p>
              {/if}
            </div>
          </li>
        {/each}
      </ul>
    {/if}
  </Page>
{:else}
  <StatusPage error={failure} />
{/if}

<style>
  .streak {
    padding: 0.4em 1em;
    border-radius: 0.7em;
    background: var(--gilt);
    font: 600 1.2em var(--serif);
    text-align: center;
  }
</style>
