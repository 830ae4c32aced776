<script lang="ts">
  import { untrack } from 'svelte';
  import { ABOUT } from '../../games';
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { arrowKeys } from '../../kit/keys';
  import Yazboz from '../../kit/Yazboz.svelte';
  import { errorOf } from '../api';
  import Moves from '../coach/Moves.svelte';
  import { t as coach } from '../coach/texts';
  import Why from '../coach/Why.svelte';
  import Fetched from '../parts/Fetched.svelte';
  import { go } from '../route.svelte';
  import { describe, offerOf, salonName } from '../salon.svelte';
  import Stage from '../table/Stage.svelte';
  import { t as app } from '../texts';
  import { showSuccess } from '../toast.svelte';
  import { PuzzleTable } from './puzzle.svelte';
  import { t } from './texts';

  /** One puzzle after another, of a game or of the player's `own` mistakes. */
  const { kind }: { kind: string } = $props();
  let posed = $state.raw(untrack(next));
  const task = $derived(kind === 'own' ? t.findBetter() : t.find());
  let showsSheet = $state(false);

  async function next(): Promise<PuzzleTable> {
    try {
      return await PuzzleTable.next(kind);
    } catch (failure) {
      if (kind === 'own' && errorOf(failure) === 'no_puzzles') {
        go('/puzzles');
        showSuccess(t.allRight());
      }
      throw failure;
    }
  }
</script>

<svelte:head><title>{app.puzzles()} · {salonName()}</title></svelte:head>

{#key posed}
  <Fetched answer={posed}>
    {#snippet children(table)}
      {const { verdict, puzzle } = $derived(table)}
      <div class="solving" data-puzzle={puzzle.id}>
        <Stage lit={!verdict && !table.back}>
          {#snippet children(stage)}
            <main {@attach arrowKeys}>
              {#key `${table.id} ${verdict?.solved === false}`}<table.game.default {table} {stage} />{/key}
            </main>
          {/snippet}
        </Stage>
        <aside class="paper">
          <div class="words" role="status">
            {#if verdict}
              <h1 class={verdict.solved ? 'right' : 'wrong'}>
                {verdict.solved ? t.right() : t.wrong()}
                {#if verdict.rating !== null}
                  <small>
                    {t.rating({ rating: `${verdict.rating}` })}
                    {#if verdict.change}({verdict.change > 0 ? '+' : '−'}{Math.abs(verdict.change)}){/if}
                  </small>
                {/if}
              </h1>
              {#if verdict.why}
                <Why game={table.game} why={verdict.why} played={!verdict.solved} />
              {:else}
                <p>{coach.usta()}: <Moves game={table.game} moves={verdict.answer} /></p>
              {/if}
            {:else}
              <h1>
                {describe(offerOf(table.view), 'name')}
                {#if puzzle.difficulty}<small>{t.difficulty({ difficulty: `${puzzle.difficulty}` })}</small>{/if}
              </h1>
              <p>
                {table.back ? t.lookingBack({ steps: table.back }) : table.pending.length ? coach.thinking() : task}
              </p>
              {#if puzzle.difficulty && !puzzle.rated}<p>{t.again()}</p>{/if}
            {/if}
          </div>
          <div class="buttons">
            <a class="button plain small" href="/puzzles">{app.puzzles()}</a>
            <button
              class="button plain small step"
              aria-label={t.stepBack()}
              disabled={table.back === table.earlier?.length}
              onclick={() => table.lookBack()}
            >
              <Icon name="back" />
            </button>
            <button
              class="button plain small step"
              aria-label={t.stepOn()}
              disabled={!table.back}
              onclick={() => table.back--}
            >
              <Icon name="forward" />
            </button>
            {#if table.sheet.rows.length && !verdict}
              <button class="button plain small" onclick={() => (showsSheet = true)}>{app.yazboz()}</button>
            {/if}
            {#if verdict}<button class="button small" onclick={() => (posed = next())}>{t.next()}</button>{/if}
          </div>
        </aside>
      </div>
      {#if showsSheet}
        <Dialog title={app.yazboz()} onclose={() => (showsSheet = false)}>
          <Yazboz {table} game={ABOUT[table.view.game]} />
        </Dialog>
      {/if}
    {/snippet}
  </Fetched>
{/key}

<style>
  .solving {
    position: fixed;
    inset: var(--notch);
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overscroll-behavior: none;
  }
  aside {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    gap: 6px;
    max-height: 44dvh;
    padding: 6px 10px 8px;
    border-radius: 0;
  }
  .words {
    overflow-y: auto;
  }
  h1 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    font-size: 19px;
  }
  small {
    color: var(--ink-soft);
    font: 600 14px var(--sans);
  }
  .buttons {
    flex-wrap: nowrap;
    gap: 5px;
  }
  .buttons .button {
    min-width: 0;
    padding: 0 6px;
    font-size: 14px;
  }
  .buttons .step {
    flex: 0 0 44px;
  }
  .right {
    color: var(--usta-deep);
  }
  .wrong {
    color: var(--tea);
  }
  @media (orientation: landscape) {
    .solving {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(280px, 28vw, 420px);
    }
    aside {
      max-height: none;
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    .solving {
      padding-top: 22px;
    }
    aside {
      margin: 0 22px 22px 0;
      padding: 18px;
      border-radius: 14px;
    }
  }
</style>
