<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picks } from '../../kit/hand.svelte';
  import type { Table } from '../../kit/table';
  import Question from './Question.svelte';

  interface Props {
    table: Table;
    picks: Picks;
    count: number;
    question: string;
    hint?: string;
    action: string;
    children?: Snippet;
  }
  /** Sends the cards picked from the hand, once there are `count` of them. */
  const { table, picks, count, ...words }: Props = $props();

  function send() {
    table.send(...picks.moves);
    picks.clear();
  }
</script>

<Question {...words} answer={picks.cards.length === count ? send : null} />
