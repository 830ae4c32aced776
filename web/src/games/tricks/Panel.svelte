<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from '../../kit/layout';

  /** A slip of paper in the middle of the table, which leaves the seats and the hand in sight. */
  const { layout, width = 344, children }: { layout: Layout; width?: number; children: Snippet } = $props();
</script>

<div class="spot paper panel" style:--x={layout.stage.width / 2} style:--y={layout.panel} style:width="{width}px">
  {@render children()}
</div>

<style>
  div {
    z-index: 95;
    padding: 6px 8px 8px;
    translate: -50% -100%;
  }
</style>
