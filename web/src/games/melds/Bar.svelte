<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boxStyle } from '../../kit/boxes';
  import type { RackLayout } from './layout';
  import type { RackPlay } from './play.svelte';
  import { t } from './words';

  /** A game's buttons, and those that sort the rack. */
  const { play, layout, children }: { play: RackPlay; layout: RackLayout; children: Snippet } = $props();
</script>

{#each play.arrangement.helps as help, index (help)}
  <button
    class="button plain sorter"
    style={boxStyle(layout.sorters[index])}
    disabled={play.aside.length > 0}
    onclick={() => play.arrangement.sort(help)}
  >
    {help === 'pairs' ? t.sortPairs() : t.sortMelds()}
  </button>
{/each}
<div class="bar" style={boxStyle(layout.bar)}>{@render children()}</div>

<style>
  .sorter {
    position: absolute;
    padding: 0 6px;
    font-size: 13px;
  }
  .bar {
    position: absolute;
    display: flex;
    gap: 6px;
  }
  .bar :global(.button) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    padding: 0 2px;
    font-size: 15px;
    white-space: nowrap;
  }
  .bar :global(.button:has(small)) {
    font-size: 12px;
  }
  .bar :global(small) {
    font-size: 16px;
  }
  /* The totals are read long before they can be pressed. */
  .bar :global(.button:disabled:has(small)) {
    color: var(--cream-soft);
  }
  .bar :global(.button:disabled small) {
    color: var(--ivory);
  }
</style>
