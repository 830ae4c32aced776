<script lang="ts">
  import type { Point } from './boxes';

  /** The star that is woven into the middle of the cloth. */
  const { at, width }: { at: Point; width: number } = $props();
</script>

<svg class="spot" style:--x={at.x} style:--y={at.y} {width} viewBox="-50 -50 100 100" aria-hidden="true">
  <circle r="49" /><circle r="46.5" />
  {#each [0, 45] as turn (turn)}<rect x="-32.5" y="-32.5" width="65" height="65" transform="rotate({turn})" />{/each}
</svg>

<style>
  svg {
    fill: none;
    stroke: #f6ead014;
    stroke-width: 0.6;
  }
</style>
