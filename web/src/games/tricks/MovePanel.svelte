<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { afterDecision } from '../../kit/decision.svelte';
  import type { Table } from '../../kit/table';
  import Question from './Question.svelte';

  interface Props {
    table: Table;
    question: string;
    hint?: string;
    columns: number;
    picked?: string;
    /** The buttons. `choice` gives the attributes of the one that picks a move. */
    buttons: Snippet<[choice: (move: string) => HTMLButtonAttributes]>;
  }
  /** Sends the one move that is picked from its buttons. */
  let { table, picked = $bindable(''), buttons, ...question }: Props = $props();
  afterDecision(
    () => table,
    () => (picked = ''),
  );

  const choice = (move: string) => ({
    class: { advised: table.advice[0] === move },
    disabled: !table.legal.includes(move),
    'aria-pressed': move === picked,
    onclick: () => (picked = move),
  });
</script>

<Question {...question} answer={picked ? () => table.send(picked) : null}>{@render buttons(choice)}</Question>
