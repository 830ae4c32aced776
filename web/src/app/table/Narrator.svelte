<script lang="ts">
  import { untrack } from 'svelte';
  import type { LiveTable } from './live.svelte';

  /** Each move in words, for a screen reader. The last few stay, to be read again. */
  const { table }: { table: LiveTable } = $props();
  const KEPT = 12;
  let lines = $state.raw<{ words: string }[]>([]);

  $effect(() => {
    const { previous } = table;
    untrack(() => {
      const told = (previous ? table.game.narrate(previous, table.view) : []).map(([seat, words]) => ({
        words: seat === null ? words : `${table.players[seat].name}: ${words}`,
      }));
      lines = [...lines, ...told].slice(-KEPT);
    });
  });
</script>

<div class="spoken" aria-live="polite" data-narrator>
  {#each lines as line (line)}<p>{line.words}</p>{/each}
</div>
