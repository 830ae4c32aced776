<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { dealName } from '../../kit/sides';
  import type { About } from '../../kit/table';
  import Yazboz from '../../kit/Yazboz.svelte';
  import { inWords } from '../api';
  import { t as coach } from '../coach/texts';
  import AnotherGame from '../setup/AnotherGame.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import DealSums from './DealSums.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';
  import Winners from './Winners.svelte';

  const { table, game, onclose }: { table: LiveTable; game: About; onclose: () => void } = $props();
  const { chairs, ending, code, match } = $derived(table.shown.table);
  const { winners, deals } = $derived(table.view);
  let checking = $state(false);
  let choosing = $state(false);

  const title = $derived.by(() => {
    if (ending !== 'played') return t.ending({ ending: ending ?? '' });
    if (!winners.length) return t.draw();
    if (winners.includes(table.seat ?? -1)) return t.youWon({ count: winners.length });
    return t.won({ names: winners.map((seat) => table.players[seat].name).join(', ') });
  });
  const asked = $derived(table.seat !== null && chairs[table.seat]?.wants_rematch);
  const named = (wanting: boolean) =>
    chairs
      .flatMap((chair) => (chair?.name && !chair.gone && chair.wants_rematch === wanting ? [chair.name] : []))
      .join(', ');

  /** So that the others' rematch does not wait for someone who has gone. */
  function goHome() {
    if (table.seat !== null) void attempt(() => table.ask('POST', '/leave'));
  }
</script>

<Dialog {title} {onclose} wide>
  <div class="halves">
    <div class="stack outcome">
      {#if ending !== 'played'}
        <p>{t.cutShort()}</p>
      {:else if winners.length}
        <Winners winners={winners.map((seat) => table.players[seat])} />
      {/if}
      {#if table.sheet.rows.length}<Yazboz {table} {game} />{/if}
    </div>
    <div class="stack">
      <div class="after">
        {#if table.seat !== null}
          <a class="button plain small" href="/review/{code}/{match}"><Icon name="usta" />{coach.review()}</a>
        {/if}
        <a class="button plain small" href="/replay/{code}/{match}">{app.replay()}</a>
        <button class="button plain small" onclick={() => (checking = true)}>{app.fair()}</button>
        {#if table.owned}<a class="button plain small" href="/" onclick={goHome}>{app.home()}</a>{/if}
      </div>
      {#if ending === 'played'}
        <h3>{dealName(game, deals)}</h3>
        <DealSums {table} {game} />
      {/if}
    </div>
  </div>
  {#snippet footer()}
    {#if table.goOn}
      <button class="button" onclick={table.goOn}>{t.nextMatch()}</button>
    {:else}
      {#if named(true)}
        <p class="note" role="status">
          {asked ? t.waitingFor({ names: named(false) }) : t.wantsRematch({ names: named(true) })}
        </p>
      {/if}
      {#if table.owned}
        <button class="button plain" onclick={() => (choosing = true)}>{app.anotherGame()}</button>
      {:else}
        <a class="button plain" href="/" onclick={goHome}>{app.home()}</a>
      {/if}
      {#if table.seat !== null}
        <button class="button" disabled={asked} onclick={() => attempt(() => table.ask('POST', '/rematch'))}>
          {t.rematch()}
        </button>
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
{#if choosing}<AnotherGame {table} onclose={() => (choosing = false)} />{/if}

<style>
  .outcome {
    --yazboz-height: max(164px, 100dvh - 440px);
  }
  .after {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .after > * {
    flex: 1 1 40%;
  }
  .note {
    width: 100%;
  }
</style>
