<script lang="ts">
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  const { event }: { event: LiveEvent } = $props();
  const { champions } = $derived(event.info);
</script>

{#if champions.length}
  <p role="status">
    {t.champion({ count: champions.length })}
    {#each champions as entry (entry)}<bdi>{event.nameOf(entry)}</bdi>{/each}
  </p>
{/if}

<style>
  p {
    display: grid;
    padding: 0.5em 1em;
    border-radius: 0.7em;
    background: var(--gilt);
    color: var(--ink);
    text-align: center;
  }
  bdi {
    font: 600 1.45em/1.15 var(--serif);
    overflow-wrap: anywhere;
  }
</style>
