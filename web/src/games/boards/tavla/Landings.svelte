<script lang="ts">
  import { boxStyle } from '../../../kit/boxes';
  import { OFF, type Geometry } from './geometry';
  import { footOf, pointShapes } from './inlay';

  interface Props {
    geometry: Geometry;
    /** Where one die would take some checker. Only the tips of these points are lit. */
    open: number[];
    /** Where the checker in question can go. */
    aimed: number[];
  }
  const { geometry, open, aimed }: Props = $props();
  const { breadth, frame, pitch } = $derived(geometry);
  const { blade, gem } = $derived(pointShapes(geometry));
</script>

<svg style={boxStyle(geometry.box)} aria-hidden="true">
  <g transform="matrix({geometry.matrix.join(' ')})">
    {#each new Set([...open, ...aimed]) as point (point)}
      <g class={{ aimed: aimed.includes(point) }} transform={footOf(geometry, point)} data-landing={point}>
        {#if point === OFF}
          <rect class="ground" x={-pitch / 2} width={pitch} height={breadth / 2 - (frame * 4) / 3} rx="2" />
        {:else}
          <path class="ground" d={blade} /><path class="gem" d={gem} />
        {/if}
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    color: #3fe69b;
    pointer-events: none;
  }
  .ground {
    fill: none;
  }
  rect.ground,
  .aimed .ground {
    stroke: currentColor;
    stroke-width: 1.6;
  }
  .aimed .ground {
    fill: #2fd08a73;
  }
  .gem {
    fill: currentColor;
    stroke: currentColor;
    stroke-linejoin: round;
    stroke-width: 4;
  }
</style>
