<script lang="ts">
  import Suit from '../../kit/Suit.svelte';
  import type { Table } from '../../kit/table';
  import Question from './Question.svelte';
  import { t } from './texts';

  const { table }: { table: Table } = $props();
  let picked = $state('');
</script>

<Question question={t.whichTrump()} columns={4} answer={picked ? () => table.send(picked) : null}>
  {#each table.legal as move (move)}
    <button
      class={{ advised: table.advice[0] === move }}
      style:--size="22px"
      aria-pressed={move === picked}
      onclick={() => (picked = move)}
    >
      <Suit suit={move.slice(-1)} />
    </button>
  {/each}
</Question>
