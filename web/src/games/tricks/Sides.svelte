<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from '../../kit/layout';
  import { sideNames } from '../../kit/sides';
  import type { Table } from '../../kit/table';

  /** How the two partnerships stand, the viewer's first: on either hand of the seat that has room beside it. */
  const { table, layout, state }: { table: Table; layout: Layout; state: Snippet<[side: number]> } = $props();
  const { stage, seats } = $derived(layout);
  const names = $derived(sideNames(table));
  const own = $derived((table.seat ?? 0) % 2);
  const reach = $derived(stage.wide ? 160 : stage.width / 2 - 46);
</script>

{#each [own, 1 - own] as side (side)}
  <section
    class="spot side"
    aria-label={names[side]}
    style:--x={stage.width / 2 + (side === own ? -reach : reach)}
    style:--y={stage.wide ? seats.top.y : seats.bottom.y}
  >
    <bdi class="clipped">{names[side]}</bdi>
    {@render state(side)}
  </section>
{/each}

<style>
  section {
    z-index: 40;
    display: grid;
    width: 80px;
    padding: 2px 3px 3px;
    border-radius: 4px;
    background: var(--paper);
    box-shadow: 0 1px 4px #0007;
    color: var(--ink-soft);
    font-size: 11px;
    line-height: 13px;
    text-align: center;
    white-space: nowrap;
  }
  bdi {
    color: var(--tea);
    font-size: 12px;
    font-weight: 750;
  }
  section :global(b) {
    color: var(--ink);
    font-size: 16px;
    line-height: 18px;
  }
</style>
