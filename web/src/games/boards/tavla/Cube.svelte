<script lang="ts">
  import type { Calls } from '../../../kit/calls.svelte';
  import { tapOrDrag } from '../../../kit/drag';
  import type { Cube, TavlaView } from '../../../wire';
  import CubeFace from './CubeFace.svelte';
  import type { Geometry } from './geometry';
  import { t } from './words';

  /** The cube on the board. A double sets it in the doubler's half, showing its new value. */
  const { geometry, calls, cube }: { geometry: Geometry; calls: Calls; cube: Cube } = $props();
  const table = $derived(calls.table());
  const { phase, roller } = $derived(table.view as TavlaView);
  const me = $derived(table.seat ?? 0);
  const offered = $derived(phase === 'doubled' || table.pending.includes('cube double'));
  const size = $derived(geometry.checker * (offered ? 1.5 : 1.05));
  const at = $derived(
    offered
      ? geometry.at(geometry.half(roller === me), geometry.breadth / 2)
      : geometry.cube(cube.owner === null ? null : cube.owner === me),
  );
  const live = $derived(table.legal.includes('cube double'));
  const asking = $derived(calls.asking === 'cube double');
  const owner = $derived(cube.owner === null ? '' : table.players[cube.owner].name);
  const gestures = { tap: (exact: boolean) => calls.tap('cube double', exact) };
</script>

<button
  class={['spot', { live, asking }]}
  style:--x={at.x}
  style:--y={at.y}
  data-cube
  disabled={!live}
  aria-pressed={asking}
  aria-label={t.cube({ value: cube.value, centred: !owner, name: owner })}
  {@attach tapOrDrag(() => gestures)}
>
  <CubeFace value={cube.value * (offered || asking ? 2 : 1)} {size} />
</button>

<style>
  button {
    z-index: 61;
    padding: 7px;
    transition:
      left var(--travel),
      top var(--travel),
      translate var(--travel);
  }
  button:disabled {
    pointer-events: none;
  }
  .live :global(span) {
    outline: 2.5px solid #3fe69b;
  }
  .asking :global(span) {
    outline: 4px solid var(--ivory);
  }
</style>
