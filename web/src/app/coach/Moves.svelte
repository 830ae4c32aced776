<script lang="ts">
  import type { TableModule } from '../../kit/table';
  import { capitalised } from './capitals';

  /** Moves in table words, as one sentence. */
  const { game, moves }: { game: TableModule; moves: string[] } = $props();
  const steps = $derived(game.say(moves));
</script>

{#each steps as { words, melds }, index (index)}
  {index ? `${steps[index - 1].melds ? '' : ';'} ${words}` : capitalised(words)}{#if melds}<game.Melds {melds} />{/if}
{/each}
