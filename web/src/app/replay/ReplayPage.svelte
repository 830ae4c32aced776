<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { ABOUT } from '../../games';
  import CardRow from '../../kit/CardRow.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { t as kit } from '../../kit/texts';
  import Yazboz from '../../kit/Yazboz.svelte';
  import type { Decision } from '../../wire';
  import { Reviewing } from '../coach/review.svelte';
  import ReviewPanel from '../coach/ReviewPanel.svelte';
  import { t as coach } from '../coach/texts';
  import Check from '../fairness/Check.svelte';
  import Fetched from '../Fetched.svelte';
  import { route } from '../route.svelte';
  import { salon } from '../salon.svelte';
  import Stage from '../Stage.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import { ReplayTable, type Choice } from './replay.svelte';
  import { t } from './texts';

  const roomy = new MediaQuery('(min-width: 800px) and (min-height: 600px)');
  const STEP = 800;
  const { name: code, part: match }: { name: string; part: string } = $props();
  let reviewed = $state(route.path.startsWith('/review/'));
  const reviewing = untrack(() => new Reviewing(`/tables/${code}/review?match=${match}`, () => reviewed));
  const decisions = $derived(reviewed ? (reviewing.review?.decisions ?? []) : []);
  const table = untrack(() => new ReplayTable(code, match, () => decisions));
  const loaded = table.load();
  const choose = (change: Partial<Choice>) => attempt(() => table.load(change));
  let playing = $state(false);
  let open = $state<'yazboz' | 'check' | null>(null);

  function go(decision: Decision) {
    playing = false;
    void attempt(() => table.goTo(decision));
  }

  /** A review is seen from the player's own seat. One who left is in no chair, and only their moves tell which. */
  const ownSeat = $derived.by(() => {
    const inChair = table.replay?.table.chairs.findIndex(
      (chair) => chair?.person && chair.person === salon.visit.me?.id,
    );
    return reviewed && table.replay ? (decisions[0]?.seat ?? inChair) : -1;
  });
  $effect(() => {
    const seat = ownSeat;
    untrack(() => seat >= 0 && seat !== table.seat && choose({ seat }));
  });

  function forward() {
    if (table.step()) return;
    if (table.choice.deal < table.replay.deals) void choose({ deal: table.choice.deal + 1 });
    else playing = false;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(forward, STEP);
    return () => clearInterval(timer);
  });
</script>

<Fetched answer={loaded}>
  {const game = $derived(ABOUT[table.view.game])}
  <div class={['replay', { reviewed }]}>
    <Stage>
      {#snippet children(stage)}
        <main inert>
          {#key table.choice}<table.game.default {table} {stage} />{/key}
        </main>
      {/snippet}
    </Stage>
    <aside class="paper">
      <div class="row">
        <button aria-label={t.back()} disabled={!table.position} onclick={() => table.jump(table.position - 1)}>
          <Icon name="back" />
        </button>
        <button aria-label={t.play({ playing })} onclick={() => (playing = !playing)}>
          <Icon name={playing ? 'pause' : 'play'} />
        </button>
        <button aria-label={t.forward()} onclick={forward}><Icon name="forward" /></button>
        <input
          type="range"
          aria-label={t.position()}
          max={table.replay.frames.length - 1}
          bind:value={() => table.position, (position) => table.jump(position)}
        />
      </div>
      {#if reviewed}<ReviewPanel {table} {reviewing} {go} />{:else}
        <div class="row">
          <select aria-label={t.deal()} bind:value={() => table.choice.deal, (deal) => choose({ deal })}>
            {#each { length: table.replay.deals }, index}<option value={index + 1}>
                {(game.about.deal ?? kit.deal)({ number: index + 1 })}
              </option>{/each}
          </select>
          <select aria-label={t.seenBy()} bind:value={() => table.choice.seat, (seat) => choose({ seat })}>
            {#each table.players as { seat, name } (seat)}<option value={seat}>{name}</option>{/each}
          </select>
          {#if 'hand' in table.view}
            <label>
              <input type="checkbox" bind:checked={() => table.choice.hands, (hands) => choose({ hands })} />{t.hands()}
            </label>
          {/if}
        </div>
        <div class="hands">
          {#each table.frame.hands as hand, seat (seat)}
            {#if seat !== table.seat && hand.length}
              <div role="group" aria-label={table.players[seat].name}>
                <bdi class="note clipped">{table.players[seat].name}</bdi>
                {#if table.game.Held}<table.game.Held {table} {hand} />{:else}<CardRow
                    cards={hand.join(' ')}
                    width={roomy.current ? 52 : 26}
                  />{/if}
              </div>
            {/if}
          {/each}
        </div>
      {/if}
      <div class="buttons">
        <a class="button plain small" href="/">{app.home()}</a>
        {#if !reviewed}
          <button class="button plain small" onclick={() => (open = 'yazboz')}>{app.yazboz()}</button>
          <button class="button plain small" onclick={() => (open = 'check')}>{app.fair()}</button>
        {/if}
        {#if salon.visit.me || reviewed}
          <button
            class={['button small', { plain: !reviewed }]}
            aria-pressed={reviewed}
            onclick={() => (reviewed = !reviewed)}
          >
            {coach.review()}
          </button>
        {/if}
      </div>
    </aside>
  </div>
  {#if open === 'yazboz'}
    <Dialog title={app.yazboz()} onclose={() => (open = null)}><Yazboz {table} {game} /></Dialog>
  {:else if open}
    <Check {table} game={table.game} info={table.replay.table} onclose={() => (open = null)} />
  {/if}
</Fetched>

<style>
  .replay {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) 250px / minmax(0, 1fr);
  }
  .reviewed {
    grid-template-rows: minmax(0, 1fr) min(300px, 50%);
  }
  .buttons {
    gap: 5px;
  }
  .buttons .button {
    padding: 0 6px;
    font-size: 13px;
  }
  aside {
    display: flex;
    flex-direction: column;
    gap: 4px;
    min-height: 0;
    padding: 4px 10px 8px;
    border-radius: 0;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .row button {
    display: grid;
    flex: none;
    place-items: center;
    width: 42px;
    height: 40px;
  }
  input {
    accent-color: var(--tea);
  }
  [type='range'],
  select {
    flex: 1;
    min-width: 0;
  }
  select {
    height: 34px;
    border-radius: 8px;
    background: var(--ivory);
    font: inherit;
  }
  label {
    font-size: 14px;
    white-space: nowrap;
  }
  .hands {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .hands > div {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr);
    align-items: center;
    padding: 2px 0;
  }
  .hands :global(.row) {
    justify-content: start;
    gap: 1px;
  }
  @media (orientation: landscape) {
    .replay {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 28vw, 400px);
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    .replay > :global(:first-child) {
      margin-top: 22px;
    }
  }
</style>
