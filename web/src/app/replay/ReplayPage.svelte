<script lang="ts">
  import { untrack } from 'svelte';
  import { ABOUT } from '../../games';
  import Dialog from '../../kit/Dialog.svelte';
  import { recall, remember } from '../../storage';
  import Yazboz from '../../kit/Yazboz.svelte';
  import type { Decision } from '../../wire';
  import { Reviewing } from '../coach/review.svelte';
  import ReviewPanel from '../coach/ReviewPanel.svelte';
  import { t as coach } from '../coach/texts';
  import Check from '../fairness/Check.svelte';
  import Fetched from '../parts/Fetched.svelte';
  import RetryDialog from '../practice/RetryDialog.svelte';
  import { route } from '../route.svelte';
  import { describe, offerOf, salon, salonName } from '../salon.svelte';
  import Stage from '../table/Stage.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import { ReplayTable } from './replay.svelte';
  import TableNews from './TableNews.svelte';
  import { t } from './texts';
  import Playback from './Playback.svelte';
  import Viewpoint from './Viewpoint.svelte';

  const { name: code, part: match }: { name: string; part: string } = $props();
  let reviewed = $state(route.path.startsWith('/review/'));
  const reviewing = untrack(() => new Reviewing(`/tables/${code}/review?match=${match}`, () => reviewed));
  const decisions = $derived(reviewed ? (reviewing.review?.decisions ?? []) : []);
  const table = untrack(() => new ReplayTable(code, match, () => decisions));
  /** The last replay's place is kept, for a reload and for the way back from a second try. */
  const id = untrack(() => `${code} ${match}`);
  const linkedDeal = Number(new URLSearchParams(location.search).get('deal'));
  const last = recall<{ id: string; deal: number; number: number }>('replay place');
  const place = last?.id === id && !linkedDeal ? last : { deal: linkedDeal || 1, number: 0 };
  const loaded = table.load({ deal: place.deal }, place.number);
  $effect(() => {
    if (table.replay) remember('replay place', { id, deal: table.choice.deal, number: table.frame.number + 1 });
  });
  const title = $derived(table.replay ? t.title({ game: describe(offerOf(table.view), 'name') }) : app.replay());
  let playing = $state(false);
  let open = $state<'yazboz' | 'check' | 'retry' | null>(null);

  function go(decision: Decision) {
    playing = false;
    void attempt(() => table.goTo(decision));
  }

  /** A review is seen from the player's own seat. */
  function switchPanel() {
    reviewed = !reviewed;
    history.replaceState(null, '', `/${reviewed ? 'review' : 'replay'}/${code}/${match}`);
    if (reviewed && table.seat !== table.ownSeat) void attempt(() => table.load({ seat: table.ownSeat }));
  }
</script>

<svelte:head><title>{title} · {salonName()}</title></svelte:head>

<Fetched answer={loaded}>
  <div class={['replay', { reviewed }]}>
    <Stage>
      {#snippet children(stage)}
        <main inert>
          {#key table.choice}<table.game.default {table} {stage} />{/key}
        </main>
      {/snippet}
    </Stage>
    <aside class="paper">
      <TableNews {code}><h1 class="clipped">{title}</h1></TableNews>
      <Playback {table} bind:playing onretry={() => ([playing, open] = [false, 'retry'])} />
      {#if reviewed}<ReviewPanel {table} {reviewing} {go} />{:else}<Viewpoint {table} />{/if}
      <div class="buttons">
        <a class="button plain small" href="/">{app.home()}</a>
        {#if !reviewed}
          <button class="button plain small" onclick={() => (open = 'yazboz')}>{app.yazboz()}</button>
          {#if !table.replay.table.retry}<button class="button plain small" onclick={() => (open = 'check')}>
              {app.fair()}
            </button>{/if}
          {#if table.game.hasMatchFile}
            <a
              class="button plain small"
              href="/api/tables/{code}/matchfile?match={match}"
              title={t.matchFile()}
              download
            >
              {t.download()}
            </a>
          {/if}
        {/if}
        {#if salon.visit.me || reviewed}
          <button class="button plain small" onclick={switchPanel}>
            {reviewed ? app.replay() : coach.review()}
          </button>
        {/if}
      </div>
    </aside>
  </div>
  {#if open === 'yazboz'}
    <Dialog title={app.yazboz()} onclose={() => (open = null)}><Yazboz {table} game={ABOUT[table.view.game]} /></Dialog>
  {:else if open === 'retry'}
    <RetryDialog {table} onclose={() => (open = null)} />
  {:else if open}
    <Check {table} game={table.game} info={table.replay.table} onclose={() => (open = null)} />
  {/if}
</Fetched>

<style>
  .replay {
    position: fixed;
    inset: var(--notch);
    display: grid;
    grid-template: minmax(0, 1fr) 312px / minmax(0, 1fr);
  }
  .reviewed {
    grid-template-rows: minmax(0, 1fr) min(360px, 54%);
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    padding: 6px 10px 8px;
    border-radius: 0;
  }
  h1 {
    flex: none;
    font-size: 16px;
    line-height: 1.25;
  }
  .buttons {
    gap: 5px;
  }
  .buttons .button {
    padding: 0 6px;
    font-size: 13px;
  }
  @media (orientation: landscape) {
    .replay {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(310px, 28vw, 420px);
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    .replay {
      padding-top: 22px;
    }
    aside {
      gap: 12px;
      margin: 0 22px 22px 0;
      padding: 18px;
      border-radius: 14px;
    }
    h1 {
      font-size: 24px;
    }
  }
</style>
