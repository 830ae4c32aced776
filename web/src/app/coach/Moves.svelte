<script lang="ts">
  import type { TableModule } from '../../kit/table';
  import { settings } from '../../kit/settings.svelte';

  /** Moves in table words, as one sentence. */
  const { game, moves }: { game: TableModule; moves: string[] } = $props();
  const steps = $derived(game.say(moves));
  const capital = (words: string) => words[0].toLocaleUpperCase(settings.language) + words.slice(1);
</script>

{#each steps as { words, melds }, index (index)}
  {index ? `; ${words}` : capital(words)}{#if melds}<game.Melds {melds} />{/if}
{/each}
