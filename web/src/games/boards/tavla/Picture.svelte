<script lang="ts">
  import Checkers from './Checkers.svelte';
  import CubeFace from './CubeFace.svelte';
  import { BAR, Geometry } from './geometry';
  import Woodwork from './Woodwork.svelte';

  type Side = Record<number, number>;
  const START = { 24: 2, 13: 5, 8: 3, 6: 5 };
  interface Props {
    mine?: Side;
    theirs?: Side;
    movable?: number[];
    /** The value of a cube that the near side owns. */
    cube?: number;
  }

  /** A board that fills the width it is given. Each side is checkers by point, counted from its own end. */
  const { mine = START, theirs = START, movable, cube }: Props = $props();
  const geometry = new Geometry({ x: 0, y: 0, width: 450, height: 300 }, true);
  const counts = (side: Side) => Array.from({ length: BAR + 1 }, (_, point) => side[point] ?? 0);
  let width = $state(0);
</script>

<div class="picture" bind:clientWidth={width}>
  <div style:scale={width / 450}>
    <Woodwork {geometry} />
    <Checkers {geometry} sides={[counts(mine), counts(theirs)]} {movable} />
    {#if cube}
      {const at = geometry.cube(true)}
      <span class="spot" style:--x={at.x} style:--y={at.y}>
        <CubeFace value={cube} size={geometry.checker * 1.05} />
      </span>
    {/if}
  </div>
</div>

<style>
  .picture {
    position: relative;
    isolation: isolate;
    width: 100%;
    max-width: 360px;
    margin: auto;
    overflow: clip;
    aspect-ratio: 3 / 2;
  }
  .picture div {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
