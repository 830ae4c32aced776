<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from './texts';

  interface Props {
    question: string;
    hint?: string;
    /** The label of the button that confirms, which is dead until there is an `answer`. */
    action?: string;
    answer: (() => void) | null;
    /** Buttons to pick from, on a grid of so many columns. */
    columns?: number;
    children?: Snippet;
  }
  /** Picking and confirming are two taps, so that a slip decides nothing. */
  const { question, hint, action, answer, columns = 1, children }: Props = $props();
</script>

<div class="top">
  <div>
    <h2>{question}</h2>
    {#if hint}<p class="note">{hint}</p>{/if}
  </div>
  <button class="button" disabled={!answer} onclick={answer}>{action ?? t.say()}</button>
</div>
{#if children}<div class="choices" style:--columns={columns}>{@render children()}</div>{/if}

<style>
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    padding: 2px 0 0 6px;
  }
  h2 {
    font-size: 18px;
  }
  .note {
    font-size: 13px;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .button {
    min-height: 38px;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 3px;
    margin-top: 6px;
  }
  .choices :global(button) {
    height: var(--height, 40px);
    border-radius: 8px;
    background: var(--paper-shade);
    font-size: var(--size, 18px);
    font-weight: 750;
    line-height: 1.1;
  }
  .choices :global(button:disabled) {
    opacity: 0.4;
  }
  .choices :global(button[aria-pressed='true']) {
    background: var(--baize);
    color: var(--ivory);
  }
</style>
