<script lang="ts">
  import { onMount } from 'svelte';
  import type { TableModule } from '../../../kit/table';
  import type { PositionAnswer, TavlaView } from '../../../wire';
  import { errorOf, inWords, request } from '../../api';
  import Copyable from '../../parts/Copyable.svelte';
  import Page from '../../parts/Page.svelte';
  import { fullLink } from '../../parts/links';
  import { describe, type Offer } from '../../salon.svelte';
  import Moves from '../Moves.svelte';
  import { t as coach } from '../texts';
  import Why from '../Why.svelte';
  import { boardIn, newBoard, xgid } from './board';
  import BoardForm from './BoardForm.svelte';
  import BoardShown from './BoardShown.svelte';
  import { PARTS, type Form, type Parts } from './forms';
  import HandForm from './HandForm.svelte';
  import HandShown from './HandShown.svelte';
  import { t } from './texts';

  interface Props {
    /** The id of the game or of its preset. */
    name: string;
    offer: Offer;
    form: Form;
    game: TableModule;
  }
  /** A position is tapped in and then answered. Its link holds the position alone, so each who opens it asks anew. */
  const { name, offer, form, game }: Props = $props();
  const linked = [...new URLSearchParams(location.search)].filter(([part]) => PARTS.includes(part));

  let parts = $state<Parts>(Object.fromEntries(linked));
  let board = $state(newBoard(5));
  let answer = $state.raw<PositionAnswer | null>(null);
  let problem = $state('');
  let waiting = $state(false);
  let path = $state('');

  async function ask() {
    const given = form.kind === 'board' && !parts.id?.trim() ? { id: xgid(board) } : parts;
    const asked = Object.fromEntries(Object.entries(given).filter(([, text]) => text));
    [problem, waiting, path] = ['', true, `/ask/${name}?${new URLSearchParams(asked)}`];
    history.replaceState(null, '', path);
    try {
      answer = await request<PositionAnswer>('POST', '/positions', { game: name, ...asked });
      if (form.kind === 'board') [board, parts] = [boardIn(answer.view as unknown as TavlaView), {}];
      scrollTo(0, 0);
    } catch (failure) {
      problem = errorOf(failure);
    }
    waiting = false;
  }

  onMount(() => void (linked.length && ask()));
</script>

<Page title={describe(offer, 'name')}>
  {#if answer}
    {#if form.kind === 'board'}<BoardShown {board} />{:else}<HandShown {form} {parts} />{/if}
    <section aria-label={coach.usta()} data-hint={answer.moves.join(', ')}>
      <h2><Moves {game} moves={answer.moves} /></h2>
      {#if answer.why}<Why {game} why={answer.why} />{/if}
    </section>
    <Copyable label={t.link()} value={fullLink(path)} />
  {:else}
    <div class="stack" inert={waiting}>
      {#if form.kind === 'board'}
        <BoardForm
          bind:board
          bind:id={parts.id}
          hasCube={Boolean(offer.preset) || board.cube > 1 || board.step !== 'move'}
        />
      {:else}
        <HandForm {form} bind:parts />
      {/if}
    </div>
  {/if}
  {#snippet footer()}
    <div class="last">
      {#if problem}<p role="alert">{inWords(problem)}</p>{/if}
      {#if answer}
        <button class="button plain wary" onclick={() => (answer = null)}>{t.change()}</button>
      {:else}
        <button class="button" disabled={waiting} onclick={ask}>{waiting ? coach.thinking() : coach.ask()}</button>
      {/if}
    </div>
  {/snippet}
</Page>

<style>
  h2 {
    margin: 0 0 6px;
    font-size: 21px;
    line-height: 1.2;
  }
  .last {
    display: grid;
    gap: 6px;
  }
  [role='alert'] {
    color: var(--tea);
    font-size: 15px;
    font-weight: 600;
    line-height: 1.25;
  }
</style>
