<script lang="ts">
  import type { TableModule } from '../../../kit/table';
  import type { FileReview, TavlaView } from '../../../wire';
  import { errorOf, inWords, request } from '../../api';
  import Page from '../../parts/Page.svelte';
  import { t as app } from '../../texts';
  import { POLL, summaryOf } from '../review.svelte';
  import { t as coach } from '../texts';
  import Why from '../Why.svelte';
  import { boardIn } from './board';
  import BoardShown from './BoardShown.svelte';
  import { t } from './texts';

  /** A tavla match from elsewhere: its file, the choice of a player, and that player's mistakes, the costliest first. */
  const { game }: { game: TableModule } = $props();

  let file = $state.raw<File>();
  let seat = $state<number | null>(null);
  let review = $state.raw<FileReview | null>(null);
  let problem = $state.raw<unknown>(null);
  const isDone = $derived(review !== null && review.done === review.total);
  const mistakes = $derived((review?.mistakes ?? []).toSorted((one, other) => (isDone ? other.cost - one.cost : 0)));
  let players = $state.raw<string[]>([]);

  const summary = $derived.by(() => {
    if (!review || !isDone) return coach.progress({ share: review ? review.done / review.total : 0 });
    return summaryOf(review.decisions, mistakes);
  });

  $effect(() => {
    if (!file || problem) return;
    const [sent, path] = [file, `/match-files/review${seat === null ? '' : `?seat=${seat}`}`];
    let [timer, isWanted] = [0, true];
    async function fetch() {
      try {
        const fetched = await request<FileReview>('POST', path, sent);
        if (!isWanted) return;
        [review, players] = [fetched, fetched.players];
        if (fetched.done < fetched.total) timer = window.setTimeout(fetch, POLL);
      } catch (failure) {
        if (isWanted) problem = failure;
      }
    }
    fetch();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.files?.length) [file, seat, review, players, problem] = [input.files[0], null, null, [], null];
    input.value = '';
  }
</script>

<Page title={t.file()}>
  <p>{file?.name ?? t.fileHint()}</p>
  <label class={['button', { plain: file }]}>
    {t.chooseFile()}<input class="spoken" type="file" onchange={choose} />
  </label>
  {#if players.length}
    <b>{t.whose()}</b>
    <div class="buttons">
      {#each players as player, each (each)}
        <button
          class={['button', { plain: each !== seat }]}
          aria-pressed={each === seat}
          onclick={() => each !== seat && ([seat, review, problem] = [each, null, null])}
        >
          <span class="clipped">{player || each + 1}</span>
        </button>
      {/each}
    </div>
  {/if}
  {#if problem}
    <p role="alert">
      {inWords(errorOf(problem))}
      {#if errorOf(problem) === 'bad_match_file'}<span class="note" lang="en">{(problem as Error).message}</span>{/if}
    </p>
    {#if players.length}<button class="button plain" onclick={() => (problem = null)}>{app.retry()}</button>{/if}
  {:else if seat !== null}
    <b role="status" aria-busy={!isDone}>{summary}</b>
  {/if}
  {#each mistakes as { number, deal, cost, view, why } (number)}
    <section>
      <h2>{t.game({ number: deal })} <b>{coach.cost({ cost })}<span class="spoken"> {coach.points()}</span></b></h2>
      <BoardShown board={boardIn(view as unknown as TavlaView)} />
      {#if why}<Why {game} {why} played />{/if}
    </section>
  {/each}
</Page>

<style>
  p {
    overflow-wrap: anywhere;
  }
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  .buttons > * {
    min-width: 0;
  }
  [role='alert'],
  h2 b {
    color: var(--tea);
    font-weight: 600;
  }
  .note {
    display: block;
  }
  section {
    display: grid;
    gap: 6px;
    padding-top: 8px;
    border-top: 1px solid var(--paper-shade);
  }
  h2 {
    display: flex;
    justify-content: space-between;
    margin: 0;
    font-size: 18px;
  }
</style>
