<script lang="ts">
  import type { Question, YazbozInfo } from '../../wire';
  import { sharing, type Answer, type Answers } from './form';
  import { t } from './texts';
  import { fullLabel, wordOf } from './wording';

  /** Up to so many numbers have a key each. Others are typed in digits. */
  const MOST_KEYS = 20;
  const MOST_DIGITS = 4;
  const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

  interface Props {
    info: YazbozInfo;
    /** None once all are answered. */
    question?: Question;
    asked: Question[];
    answers: Answers;
    ruledOut: YazbozInfo['ruled_out'];
    set: (key: string, answer: Answer | undefined) => void;
    goOn: () => void;
  }
  const { info, question, asked, answers, ruledOut, set, goOn }: Props = $props();
  const { key, low, high, values, total, kind } = $derived(question!);
  const inDigits = $derived(high - low >= MOST_KEYS);
  const keys = $derived([...Array.from({ length: high - low + 1 }, (_, step) => low + step), ...values]);
  const columns = $derived(kind !== 'number' ? 2 : keys.length > 16 ? 5 : keys.length > 9 ? 4 : 3);
  /** How much of a total the others have left. */
  const rest = $derived(total && total - sharing(question!, asked, answers).sum + Number(answers[key] ?? 0));
  const isLast = $derived(sharing(question!, asked, answers).open.every((each) => each === question));
  let typed = $state('');

  function choose(answer: Answer) {
    set(key, answer);
    goOn();
  }

  function type(text: string) {
    if (text.replace('-', '').length > MOST_DIGITS) return;
    typed = text;
    set(key, /\d/.test(text) ? Number(text) || 0 : undefined);
  }

  /** Until a digit is typed, the keys that change a number work on the one that stands. */
  const standing = () => typed || (typeof answers[key] === 'number' ? `${answers[key]}` : '');
  const rubOut = () => type(standing().slice(0, -1));
  const negate = () => type(standing().startsWith('-') ? standing().slice(1) : `-${standing()}`);

  /** The key that had it has gone with the last question. */
  function takeLostFocus(pad: HTMLElement) {
    if (document.activeElement === document.body) pad.focus();
  }

  function onkeydown(press: KeyboardEvent) {
    if (!question || kind !== 'number' || press.ctrlKey || press.metaKey) return;
    if (DIGITS.includes(press.key)) type(typed + press.key);
    else if (press.key === 'Backspace') rubOut();
    else if (press.key === '-' && low < 0) negate();
    else if (press.key === 'Enter' && typed) goOn();
    else return;
    press.preventDefault();
  }
</script>

<svelte:document {onkeydown} />

{#if !question}
  <p class="done note">{t.allSaid()}</p>
{:else}
  <div class="pad" role="group" aria-label={fullLabel(info, question)} tabindex="-1" {@attach takeLostFocus}>
    <p class="beside" aria-live="polite">
      <b class="clipped">{fullLabel(info, question)}</b>
      {#if rest !== null && rest >= 0}<span class="note">{t.left({ count: rest })}</span>{/if}
      {#if typed === '-'}<b>−</b>{/if}
    </p>
    {#if inDigits}
      <div class="keys digits">
        {#each DIGITS as digit (digit)}
          <button style:grid-area="d{digit}" onclick={() => type(typed + digit)}>{digit}</button>
        {/each}
        <button class="other" style:grid-area="rub" aria-label={t.backspace()} onclick={rubOut}>←</button>
        {#if low < 0}
          <button class="other" style:grid-area="extra" aria-label={t.minus()} onclick={negate}>−</button>
        {/if}
        {#each values as value (value)}
          <button class="other word" style:grid-area="extra" onclick={() => choose(value)}>
            {wordOf(info, question, value)}
          </button>
        {/each}
        <button class="likely word" style:grid-area="on" onclick={goOn}>{t.next()}</button>
      </div>
    {:else}
      <div class="keys" style:--columns={columns}>
        {#each keys as value (value)}
          <button
            class={{ word: kind !== 'number' || typeof value === 'string', likely: isLast && value === rest }}
            disabled={ruledOut[key]?.includes(value)}
            onclick={() => choose(value)}
          >
            <bdi>{wordOf(info, question, value)}</bdi>
          </button>
        {/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .done {
    display: grid;
    place-items: center;
    padding: 0 24px;
    border-radius: 11px;
    background: var(--paper-shade);
    font-size: 16px;
    text-align: center;
  }
  .pad {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    outline: 0;
    font-size: 18px;
  }
  .beside .note {
    flex: none;
  }
  .keys {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));
    gap: 5px;
  }
  .digits {
    grid-template-areas: 'd1 d2 d3 rub' 'd4 d5 d6 extra' 'd7 d8 d9 on' '. d0 . on';
  }
  button {
    overflow: hidden;
    padding: 0 2px;
    border-radius: 10px;
    background: var(--baize);
    color: var(--ivory);
    font-size: 24px;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
    user-select: none;
  }
  button:active {
    filter: brightness(1.3);
  }
  .word {
    font-size: 17px;
  }
  .other,
  button:disabled {
    background: var(--paper-shade);
    color: var(--ink);
  }
  button:disabled {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .likely {
    background: var(--gilt);
    color: var(--ink);
  }
</style>
