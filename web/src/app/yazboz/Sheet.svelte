<script lang="ts">
  import { dealName } from '../../kit/sides';
  import Yazboz from '../../kit/Yazboz.svelte';
  import Page from '../parts/Page.svelte';
  import { attempt } from '../toast.svelte';
  import DealForm from './DealForm.svelte';
  import type { LiveSheet } from './live.svelte';
  import { openSheet } from './opening';
  import Remarks from './Remarks.svelte';
  import Sharing from './Sharing.svelte';
  import { t } from './texts';
  import SheetOptions from './SheetOptions.svelte';
  import Uncounted from './Uncounted.svelte';
  import { aboutOf, namesOf, summaryOf, titleOf } from './wording';

  const { sheet }: { sheet: LiveSheet } = $props();
  const { info, editing, begun } = $derived(sheet);
  const { winners, event, key, deals, fault } = $derived(info);
  const game = $derived(aboutOf(info.game));
  const table = $derived({
    sheet: info.sheet,
    seat: null,
    players: info.names.map((name, seat) => ({ seat, name, bot: null })),
    view: { options: info.options, lowest_wins: info.lowest_wins, winners: winners ?? [] },
  });
  const rows = $derived(info.sheet.rows.length);
  const won = $derived(info.sheet.sides.filter(([seat]) => winners?.includes(seat)));
  const corrected = $derived(deals.flatMap(({ corrected }, at) => (corrected ? [at + 1] : [])));
  let sharing = $state(false);
</script>

<Page title={titleOf(info)}>
  {#if event}
    <p>
      <a href="/e/{event.code}"><b><bdi>{event.name}</bdi></b></a>
      <span class="note">{event.follows ? t.forEvent({ over: Boolean(winners) }) : t.dropped()}</span>
    </p>
  {/if}
  <div class="pad">
    {#key rows}
      <Yazboz {table} {game}>
        {#snippet below(deal)}
          <p class="said note">{summaryOf(info, deals[deal].answers)}</p>
          {#if key}<button class="button plain small" onclick={() => sheet.correct(deal + 1)}>
              {t.correct()}
            </button>{/if}
        {/snippet}
      </Yazboz>
    {/key}
  </div>
  <Remarks {info} />
  <div class="stack" role="status">
    {#if winners}<h2>
        <bdi>{t.won({ names: won.map((side) => namesOf(info, side)).join(', '), sides: won.length })}</bdi>
      </h2>{/if}
    {#if sheet.stale}<p class="stale">{key ? t.offlineWriting() : t.offlineWatching()}</p>{/if}
  </div>
  <Uncounted {sheet} />
  {#if begun && key && !winners && !editing}
    <p class="note"><b>{dealName(game, begun.number)}:</b> {summaryOf(info, begun.answers)}</p>
  {/if}
  {#if corrected.length}<p class="note">{t.corrected({ deals: corrected.join(', ') })}</p>{/if}
  {#if !key && !winners && event?.follows !== false}<p class="note">{t.watching()}</p>{/if}
  <SheetOptions {sheet} />
  {#snippet footer()}
    <button class="button plain share" onclick={() => (sharing = true)}>{t.share()}</button>
    {#if key && !winners}
      <button class="button main" disabled={Boolean(fault)} onclick={() => sheet.begin()}>
        {t.write({ deal: dealName(game, sheet.next) })}
      </button>
    {:else if event}
      <a class="button main" href="/e/{event.code}">{t.toEvent()}</a>
    {:else if key}
      <button class="button main wary" onclick={() => attempt(() => openSheet(info, info.names))}>{t.rematch()}</button>
    {:else}
      <a class="button plain main" href="/yazboz">{t.ownSheet()}</a>
    {/if}
  {/snippet}
</Page>
{#if editing}{#key editing.ticket}<DealForm {sheet} change={editing} />{/key}{/if}
{#if sharing}<Sharing {info} onclose={() => (sharing = false)} />{/if}

<style>
  /* The button for the next deal stays under the thumb, however short the sheet. */
  :global(.body):has(> .pad) {
    min-height: min(var(--safe-height) - 160px, 640px);
  }
  .pad {
    --yazboz-height: max(190px, var(--safe-height) - 300px);
    display: grid;
    gap: 6px;
  }
  .said {
    margin: 2px 0 6px;
    font: 500 14px/1.4 var(--sans);
    overflow-wrap: anywhere;
    text-align: left;
  }
  .pad .button {
    width: 100%;
    min-height: 44px;
    font-family: var(--sans);
  }
  a + .note {
    display: block;
  }
  [role='status']:not(:has(*)) {
    position: absolute;
  }
  h2 {
    overflow-wrap: anywhere;
    text-align: center;
  }
  .stale {
    color: var(--tea);
    font-weight: 650;
  }
  .share {
    flex-grow: 0;
  }
  .main {
    min-height: 52px;
    font-size: 18px;
  }
</style>
