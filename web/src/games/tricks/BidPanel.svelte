<script lang="ts">
  import type { Table } from '../../kit/table';
  import MovePanel from './MovePanel.svelte';

  interface Props {
    table: Table;
    question: string;
    hint?: string;
    /** What to call the first legal move, which is nil or a pass. The rest are numbers. */
    word: string;
  }
  /** The legal bids, in one full row or two. */
  const { table, word, ...words }: Props = $props();
  const ONE_ROW = 6;
  const [first, ...bids] = $derived(table.legal);
  const rows = $derived(bids.length > ONE_ROW ? 2 : 1);
  const span = $derived(2 + (bids.length % rows));
</script>

<MovePanel {table} {...words} columns={(span + bids.length) / rows}>
  {#snippet buttons(choice)}
    <button {...choice(first)} style:--size="16px" style:grid-column="span {span}">{word}</button>
    {#each bids as move (move)}<button {...choice(move)}>{move.slice('bid '.length)}</button>{/each}
  {/snippet}
</MovePanel>
