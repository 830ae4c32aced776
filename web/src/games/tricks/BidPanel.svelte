<script lang="ts">
  import type { Table } from '../../kit/table';
  import Question from './Question.svelte';

  interface Props {
    table: Table;
    question: string;
    hint?: string;
    /** A button's label. Words take the room of three numbers. */
    word: (move: string) => string;
  }
  /** The legal moves as buttons. */
  const { table, question, hint, word }: Props = $props();
  let picked = $state('');
</script>

<Question {question} {hint} columns={8} answer={picked ? () => table.send(picked) : null}>
  {#each table.legal as move (move)}
    <button
      class={{ words: word(move).length > 2, advised: table.advice[0] === move }}
      aria-pressed={move === picked}
      onclick={() => (picked = move)}
    >
      {word(move)}
    </button>
  {/each}
</Question>

<style>
  .words {
    --size: 16px;
    grid-column: span 3;
  }
</style>
