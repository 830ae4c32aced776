<script lang="ts">
  import Name from '../../kit/Name.svelte';
  import type { Question, YazbozInfo } from '../../wire';
  import { answerTo, linesOf, type Answer, type Answers, type Line } from './form';
  import { fullLabel, labelOf, namesOf, wordOf } from './wording';

  /** More players than this have a line each, or their figures would not fit a phone. */
  const MOST_COLUMNS = 4;

  interface Props {
    info: YazbozInfo;
    asked: Question[];
    answers: Answers;
    active?: Question;
    pick: (key: string) => void;
    set: (key: string, answer: Answer) => void;
  }
  /** All that has been said of a deal, laid out as on the paper. A tap on an answer asks its question again. */
  const { info, asked, answers, active, pick, set }: Props = $props();
  const lines = $derived(linesOf(info.form, asked));
  const players = $derived(info.names.map((name, seat) => ({ seat, name, bot: null })));
  const columns = (line?: Line) => line?.cells.map(({ whose }) => whose).join(';');
</script>

{#snippet cell(question: Question, text?: string)}
  {const answer = $derived(answerTo(question, answers))}
  {const isFlag = $derived(question.kind === 'flag')}
  {const word = $derived(answer === undefined ? '' : wordOf(info, question, answer))}
  <button
    class={['cell', { usual: answer === question.default, figure: question.kind === 'number' && answer === +answer! }]}
    data-question={question.key}
    aria-label={isFlag ? fullLabel(info, question) : `${fullLabel(info, question)} ${word}`}
    aria-pressed={isFlag ? answer === true : undefined}
    aria-current={question === active}
    onclick={() => (isFlag ? set(question.key, !answer) : pick(question.key))}
    {@attach (button) => void (question === active && button.scrollIntoView({ block: 'nearest' }))}
  >
    <bdi class="clipped">{text ? `${word} ${text}` : word}</bdi>
  </button>
{/snippet}

<div class="lines">
  {#each lines as line, at (line.name)}
    {const [{ whose, question: first }] = $derived(line.cells)}
    {#if !whose.length && first?.kind === 'flag'}
      {@render cell(first, labelOf(info, line.name))}
    {:else if line.cells.length > MOST_COLUMNS}
      {#each line.cells as { whose: seats, question }, index (index)}
        <div class="line">
          <bdi class="clipped" aria-hidden="true">{namesOf(info, seats)}</bdi>
          {#if question}{@render cell(question)}{/if}
        </div>
      {/each}
    {:else}
      {#if whose.length && columns(line) !== columns(lines[at - 1])}
        <div class="line heads" aria-hidden="true">
          <span></span>
          {#each line.cells as column, index (index)}
            <div>
              {#each column.whose as seat (seat)}<Name {players} {seat} />{/each}
            </div>
          {/each}
        </div>
      {/if}
      <div class="line">
        <span aria-hidden="true">{labelOf(info, line.name)}</span>
        {#each line.cells as { question }, index (index)}
          {#if question}{@render cell(question)}{:else}<span></span>{/if}
        {/each}
      </div>
    {/if}
  {/each}
</div>

<style>
  .lines {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .lines > .cell {
    flex: 1 1 auto;
    padding: 0 8px;
    font-size: 15px;
  }
  .line {
    display: grid;
    flex: 0 0 100%;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: 68px;
    align-items: center;
    gap: 4px;
    min-width: 0;
    font-size: 14px;
    font-weight: 650;
    line-height: 1.15;
  }
  .heads {
    position: sticky;
    top: 0;
    padding-top: 2px;
    background: var(--paper);
    text-align: center;
  }
  .cell {
    display: grid;
    min-width: 0;
    height: 42px;
    align-items: center;
    border: 1.5px solid #cdb98f;
    border-radius: 9px;
    background: var(--ivory);
    font-weight: 700;
    outline-offset: -3px;
    scroll-margin-top: 40px;
  }
  .line > .cell:nth-child(2):last-child {
    font-size: 18px;
  }
  .figure {
    color: var(--pencil);
    font-size: 21px;
  }
  .usual {
    background: none;
    color: var(--ink-soft);
    font-weight: 500;
  }
  [aria-current='true'] {
    border: 3px solid var(--tea);
    background: #f9e9b4;
  }
  [aria-pressed='true'] {
    border-color: var(--baize);
    background: var(--baize);
    color: var(--ivory);
  }
</style>
