<script lang="ts">
  import { ABOUT } from '../../games';
  import { dealName as nameOfDeal } from '../../kit/sides';
  import type { Decision } from '../../wire';
  import { inWords } from '../api';
  import type { ReplayTable } from '../replay/replay.svelte';
  import { t as app } from '../texts';
  import Moves from './Moves.svelte';
  import Plot from './Plot.svelte';
  import { summaryOf, type Reviewing } from './review.svelte';
  import { t } from './texts';
  import Why from './Why.svelte';

  interface Props {
    table: ReplayTable;
    reviewing: Reviewing;
    go: (decision: Decision) => void;
  }
  const { table, reviewing, go }: Props = $props();
  const { review, problem, complete } = $derived(reviewing);
  const decisions = $derived(review?.decisions ?? []);
  const mistakes = $derived(decisions.filter(({ cost }) => cost).sort((one, other) => other.cost - one.cost));
  const share = $derived(review ? review.done / review.total : 0);
  const at = $derived(decisions.findLastIndex(({ number }) => number <= table.nextNumber));
  const dealName = (number: number) => nameOfDeal(ABOUT[table.view.game], number);

  const summary = $derived.by(() => {
    if (problem) return inWords(problem);
    if (!complete) return t.progress({ share });
    return !decisions.length && review?.failed ? '' : summaryOf(decisions.length, mistakes);
  });
</script>

<section aria-label={t.review()}>
  <header>
    <b role="status" aria-busy={!complete && !problem}>{summary}</b>
    {#if problem && problem !== 'not_played' && problem !== 'no_token'}
      <button class="button plain small" onclick={() => (reviewing.problem = null)}>{app.retry()}</button>
    {:else if !problem && !complete}
      <progress value={share} aria-label={t.review()}></progress>
    {/if}
  </header>
  {#if decisions.length}
    <Plot {decisions} {share} {at} {dealName} {go} />
  {:else if !complete && !problem}
    <p class="note">{t.patience()}</p>
  {/if}
  <div class="list">
    <ol>
      {#each mistakes as mistake (mistake.number)}
        {const current = $derived(mistake.number === table.decision?.number)}
        <li {@attach (item) => void (current && item.scrollIntoView({ block: 'nearest' }))}>
          <button aria-current={current} onclick={() => go(mistake)}>
            <span class="cost">
              <b>{t.cost({ cost: mistake.cost })}<span class="spoken"> {t.points()}</span></b>
              <small>{dealName(mistake.deal)}</small>
            </span>
            <small>{t.you()}</small><span><Moves game={table.game} moves={mistake.played} /></span>
            <small>{t.usta()}</small><strong><Moves game={table.game} moves={mistake.usta} /></strong>
          </button>
          {#if current && mistake.why}<Why game={table.game} why={mistake.why} played />{/if}
        </li>
      {/each}
    </ol>
    {#if review?.failed}<p class="note">{t.failed({ count: review.failed })}</p>{/if}
    {#if decisions.length}<p class="note">{t.method()}</p>{/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 3px;
    min-height: 0;
    font-size: 14px;
    line-height: 1.25;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  header button {
    flex: none;
  }
  progress {
    flex: 0 1 100px;
    min-width: 0;
  }
  .list {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    border-bottom: 1px solid var(--paper-shade);
  }
  li button {
    position: relative;
    display: grid;
    grid-template-columns: 56px auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0 6px;
    width: 100%;
    padding: 5px 4px;
    border-radius: 8px;
    outline-offset: -3px;
    text-align: left;
  }
  [aria-current='true'] {
    background: color-mix(in srgb, var(--usta) 28%, var(--ivory));
    box-shadow: inset 3px 0 var(--usta-deep);
  }
  .cost {
    display: grid;
    grid-row: span 2;
    text-align: center;
  }
  .cost b {
    color: var(--tea);
    font-size: 16px;
  }
  small {
    color: var(--ink-soft);
    font-size: 12px;
  }
  .note {
    padding: 6px 4px;
    font-size: 13px;
  }
  @media (min-width: 800px) and (min-height: 600px) {
    section {
      gap: 10px;
      font-size: 16px;
    }
  }
</style>
