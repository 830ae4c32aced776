<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import Checker from '../Checker.svelte';
  import { OFF, type Geometry } from './geometry';
  import { restack } from './staging';

  interface Props {
    geometry: Geometry;
    /** The viewer's side, then the other. */
    sides: number[][];
    /** The viewer's points whose top checker can move. */
    movable?: number[];
    /** Where the opponent's checkers have just landed, once for each. */
    arrived?: number[];
    dragged?: { point: number; at: Point } | null;
    /** Whether the viewer's are the light ones. */
    lightIsMine?: boolean;
  }
  const { geometry, sides, movable = [], arrived = [], dragged = null, lightIsMine = true }: Props = $props();

  let stacks: number[][][] = [[], []];
  const checkers = $derived.by(() => {
    stacks = sides.map((counts, side) => restack(stacks[side], counts));
    const all = stacks.flatMap((points, side) =>
      points.flatMap((stack, point) =>
        stack.map((id, index) => ({ id: side * 15 + id, mine: !side, point, index, count: stack.length })),
      ),
    );
    return all.sort((one, other) => one.id - other.id);
  });
</script>

{#each checkers as { id, mine, point, index, count } (id)}
  {const top = $derived(index === count - 1)}
  {const held = $derived(mine && top && dragged?.point === point)}
  {const at = $derived(held && dragged ? dragged.at : geometry.spot(mine, point, index, count))}
  {const light = $derived(mine === lightIsMine)}
  {const edge = $derived(geometry.checker * (point === OFF ? 0.3 : 1))}
  <div
    class={{
      held,
      light,
      movable: mine && top && movable.includes(point),
      arrived: !mine && count - index <= arrived.filter((end) => end === point).length,
    }}
    aria-hidden="true"
    style:width="{geometry.upright ? edge : geometry.checker}px"
    style:height="{geometry.upright ? geometry.checker : edge}px"
    style:translate="calc({at.x}px - 50%) calc({at.y}px - 50%)"
    style:z-index={held ? 80 : 10 + index}
  >
    <Checker {light} />
    {#if top && count > 5 && point !== OFF && !held}<b style:font-size="{geometry.checker / 2}px">{count}</b>{/if}
  </div>
{/each}

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 99px;
    color: var(--ivory);
    pointer-events: none;
    transition:
      translate var(--travel) var(--ease),
      width var(--travel),
      height var(--travel);
  }
  .light {
    color: var(--ink);
  }
  .held {
    scale: 1.2;
    transition: none;
  }
  .movable {
    box-shadow:
      0 0 0 2.5px #3fe69b,
      0 0 8px 3px #0b5a37;
  }
  .arrived {
    outline: 2px dashed #ffb347;
    outline-offset: -5px;
  }
  .arrived.light {
    outline-color: var(--tea);
  }
  b {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
  }
</style>
