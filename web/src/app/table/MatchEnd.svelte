<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { listed } from '../../kit/advice';
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { dealName } from '../../kit/sides';
  import type { About } from '../../kit/table';
  import Yazboz from '../../kit/Yazboz.svelte';
  import { inWords } from '../api';
  import { t as coach } from '../coach/texts';
  import LuckAndPlay from '../practice/LuckAndPlay.svelte';
  import RetryLinks from '../practice/RetryLinks.svelte';
  import Verdict from '../practice/Verdict.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import DealSums from './DealSums.svelte';
  import ChangingGame from './ChangingGame.svelte';
  import type { LiveTable } from './live.svelte';
  import Placings from './Placings.svelte';
  import { t } from './texts';
  import Winners from './Winners.svelte';

  const { table, game, onclose }: { table: LiveTable; game: About; onclose: () => void } = $props();
  const { chairs, departures, ending, code, match, counted, counts, goes_on, terms, event, sealed } = $derived(
    table.shown.table,
  );
  const { retry, daily } = $derived(table.shown.table);
  const { winners, deals } = $derived(table.view);
  const decided = $derived(ending === 'played' || ending === 'walkover');
  const walker = $derived(departures.find(({ walked_out }) => walked_out));
  const gone = $derived(chairs.flatMap((chair, seat) => (chair?.gone && seat !== table.seat ? [chair.name] : [])));
  /** The button says so when a rematch would not be what this match began as. */
  const rematch = $derived.by(() => {
    if (gone.length || departures.some(({ seat, reason }) => chairs[seat]?.bot && ['left', 'put_off'].includes(reason)))
      return 'bots';
    return counts && !counted && chairs.every((chair) => chair?.person && !chair.program) ? 'counted' : 'same';
  });
  /** On a phone that lies on its side the links go in the footer, and leave their room to the last deal. */
  const short = new MediaQuery('(max-height: 500px) and (min-width: 720px)');
  let checking = $state(false);
  let choosing = $state(false);

  const title = $derived.by(() => {
    if (!decided) return t.ending({ ending: event && ending === 'closed' ? 'event' : (ending ?? '') });
    if (!winners.length) return t.draw();
    if (winners.includes(table.seat ?? -1)) return t.youWon({ count: table.sheet.sides[0].length });
    return t.won({ names: listed(winners.map((seat) => table.players[seat].name)) });
  });
  const asked = $derived(table.seat !== null && chairs[table.seat]?.wants_rematch);
  const named = (wanting: boolean) =>
    chairs
      .flatMap((chair) => (chair?.name && !chair.gone && chair.wants_rematch === wanting ? [chair.name] : []))
      .join(', ');
  /** There a line about the rematch would hide the totals, so the winners' banner makes way. */
  const cramped = $derived(short.current && (named(true) !== '' || gone.length > 0 || counted));

  /** So that the others' rematch does not wait for someone who has gone. */
  function goHome() {
    if (table.seat !== null) void attempt(() => table.ask('POST', '/leave'));
  }
</script>

{#snippet lesson()}
  {#if retry}
    {#if table.seat !== null}<Verdict {table} />{/if}
  {:else if decided && !table.shown.table.sealed}
    <LuckAndPlay {table} {code} {match} />
  {/if}
{/snippet}

{#snippet after()}
  {#if sealed}<p class="note">{t.sealedHint({ daily })}</p>{:else}
    {#if table.seat !== null}
      <a class="button plain small" href="/review/{code}/{match}"><Icon name="usta" />{coach.review()}</a>
    {/if}
    <a class="button plain small" href="/replay/{code}/{match}">{app.replay()}</a>
    <button class="button plain small" onclick={() => (checking = true)}>{app.fair()}</button>
  {/if}
  {#if table.owned && goes_on}<a class="button plain small" href="/" onclick={goHome}>{app.home()}</a>{/if}
{/snippet}

<Dialog {title} {onclose} wide>
  <div class="halves">
    <div class="stack outcome">
      {#if table.seat === null && table.ownDeparture}
        <p>{t.lostChair({ reason: table.ownDeparture.reason })}</p>
      {:else if walker}
        <p>{t.departed({ name: walker.name, reason: walker.reason })}</p>
      {/if}
      {#if !decided}
        <p>{t.cutShort()}</p>
        {#if ending === 'closed' && !event}<p>{t.closedHint()}</p>{/if}
      {:else if winners.length && !cramped}
        <Winners winners={winners.map((seat) => table.players[seat])} />
      {/if}
      {#if counted}<Placings {code} {match} {chairs} {departures} />{/if}
      {#if table.sheet.rows.length}<Yazboz {table} {game} />{/if}
    </div>
    <div class="stack">
      {#if !short.current}<div class="after">
          {#if retry}<RetryLinks {table} />{:else}{@render after()}{/if}
        </div>
        {@render lesson()}{/if}
      {#if ending === 'played'}
        <!-- The yazboz has the sums too, so what it lacks comes first. -->
        {#if table.game.Recap}<table.game.Recap {table} />{/if}
        <h3>{dealName(game, deals)}</h3>
        <DealSums {table} {game} />
      {/if}
      {#if short.current}{@render lesson()}{/if}
    </div>
  </div>
  {#snippet footer()}
    {#if table.goOn}
      <p class="note" role="status">{t.nextMatchIs({ started: table.latest.started })}</p>
    {:else if named(true)}
      <p class="note" role="status">
        {asked ? t.waitingFor({ names: named(false) }) : t.wantsRematch({ names: named(true) })}
        {#if asked}
          <button class="skip wary" onclick={() => attempt(() => table.ask('DELETE', '/absentees'))}>
            {t.dontWait()}
          </button>
        {/if}
      </p>
    {:else if gone.length && goes_on}
      <p class="note" role="status">{t.wentHome({ names: gone.join(', ') })}</p>
    {/if}
    {#if short.current}<div class="after inline">
        {#if retry}<RetryLinks {table} />{:else}{@render after()}{/if}
      </div>{/if}
    {#if table.goOn}
      <button class="button" onclick={table.goOn}>{t.nextMatch()}</button>
    {:else if daily}
      <a class="button" href="/daily">{t.backToDaily()}</a>
    {:else if event}
      <a class="button" href="/e/{event}">{app.backToEvent()}</a>
    {:else if !goes_on}
      <a class="button" href="/">{app.home()}</a>
    {:else}
      {#if table.owned}
        <button class="button plain" onclick={() => (choosing = true)}>{app.anotherGame()}</button>
      {:else}
        <a class="button plain" href="/" onclick={goHome}>{app.home()}</a>
      {/if}
      {#if table.seat !== null}
        <!-- A tap meant for a rematch with a friend must not land on one with a bot. -->
        {#key terms}<button
            class="button wary"
            disabled={asked}
            onclick={() => attempt(() => table.ask('POST', '/rematch', { terms }))}
          >
            {t.rematch({ kind: rematch })}
          </button>{/key}
      {/if}
    {/if}
  {/snippet}
</Dialog>
{#if checking}
  {#await import('../fairness/Check.svelte') then { default: Check }}
    <Check {table} game={table.game} info={table.shown.table} onclose={() => (checking = false)} />
  {:catch}
    <Dialog title={app.fair()} onclose={() => (checking = false)}><p>{inWords('offline')}</p></Dialog>
  {/await}
{/if}
{#if choosing}<ChangingGame {table} onclose={() => (choosing = false)} />{/if}

<style>
  .outcome {
    --yazboz-height: max(164px, 100dvh - 440px);
  }
  .after {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .after > :global(*) {
    flex: 1 1 40%;
  }
  .inline {
    flex: none;
    gap: 5px;
  }
  .inline > :global(.button) {
    flex: none;
    gap: 4px;
    padding: 0 7px;
    font-size: 13px;
  }
  .note {
    width: 100%;
  }
  .skip {
    margin: -8px 0;
    padding: 8px;
    color: var(--tea);
    font-weight: 700;
    text-decoration: underline;
  }
</style>
