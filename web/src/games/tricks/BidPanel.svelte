<script lang="ts">
  import type { Table } from '../../kit/table';
  import { t } from './texts';

  interface Props {
    table: Table;
    question: string;
    /** A button's label. Words take the room of three numbers. */
    word: (move: string) => string;
  }
  /** The legal moves as buttons. A tap picks one and a second button says it, so that a slip bids nothing. */
  const { table, question, word }: Props = $props();
  let picked = $state<string | null>(null);
</script>

<div class="top">
  <h2>{question}</h2>
  <button class="button" disabled={!picked} onclick={() => picked && table.send(picked)}>{t.say()}</button>
</div>
<div class="moves">
  {#each table.legal as move (move)}
    <button class={{ words: word(move).length > 2 }} aria-pressed={move === picked} onclick={() => (picked = move)}>
      {word(move)}
    </button>
  {/each}
</div>

<style>
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0 0 6px 6px;
  }
  h2 {
    font-size: 18px;
  }
  .button {
    min-height: 36px;
  }
  .moves {
    display: grid;
    grid-template-columns: repeat(8, 1fr);
    gap: 3px;
  }
  .moves button {
    height: 40px;
    border-radius: 8px;
    background: var(--paper-shade);
    font-size: 18px;
    font-weight: 750;
  }
  .moves .words {
    grid-column: span 3;
    font-size: 16px;
  }
  .moves [aria-pressed='true'] {
    background: var(--baize);
    color: var(--ivory);
  }
</style>
