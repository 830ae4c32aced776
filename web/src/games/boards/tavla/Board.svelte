<script lang="ts">
  import { boxStyle, type Point } from '../../../kit/boxes';
  import Dialog from '../../../kit/Dialog.svelte';
  import { tapOrDrag, type Gestures } from '../../../kit/drag';
  import { settings } from '../../../storage/settings.svelte';
  import type { Branch, Moved } from '../../../wire';
  import Checkers from './Checkers.svelte';
  import { BAR, OFF, type Geometry } from './geometry';
  import Landings from './Landings.svelte';
  import type { Turn } from './turn.svelte';
  import Woodwork from './Woodwork.svelte';
  import { t } from './words';

  interface Props {
    geometry: Geometry;
    turn: Turn;
    seat: number;
    /** The opponent's last steps, which stay marked. */
    theirs: Moved[];
  }
  const { geometry, turn, seat, theirs }: Props = $props();
  const STARTS = Array.from({ length: BAR }, (_, index) => BAR - index);

  const sides = $derived([turn.board[seat], turn.board[1 - seat]]);
  const movable = $derived([...new Set(turn.branches.map(({ start }) => start))]);
  let pointedAt = $state<number | null>(null);
  let dragged = $state<{ point: number; at: Point } | null>(null);
  /** The routes to choose between, which pass with the position that they lead from. */
  let choices: Branch[][] = $derived((void turn.path, []));

  const endOf = (route: Branch[]) => route.at(-1)!.end;
  /** Where the checker under the pointer can go, or else the only one that can move. */
  const landings = $derived.by(() => {
    const start = dragged?.point ?? (movable.length === 1 ? movable[0] : pointedAt);
    return [...new Set(start === null ? [] : turn.routesFrom(start).map(endOf))];
  });

  function gestures(point: number): Gestures {
    return {
      tap() {
        if (turn.inHand) turn.throwDice();
        else if (point !== OFF && sides[0][point]) turn.playFrom(point);
        else turn.playTo(point);
      },
      drag: (at) => (dragged = movable.includes(point) ? { point, at } : null),
      aim(at) {
        const end = geometry.pointAt(at);
        if (end === undefined || !movable.includes(point)) return undefined;
        const [box, ways] = [geometry.area(end), turn.routesFrom(point).filter((route) => endOf(route) === end)];
        if (!ways.length) return { box, drop: () => turn.explain(point, point - end) };
        const move = ways[0].map((step) => step.move).join(', ');
        return { box, move, drop: () => (ways.length > 1 ? (choices = ways) : turn.take(ways[0])) };
      },
      release: () => (dragged = null),
    };
  }

  function choose(route: Branch[]) {
    choices = [];
    turn.take(route);
  }
</script>

{#snippet ring(at: Point, look: string)}
  <span class="spot {look}" style:--x={at.x} style:--y={at.y} style:width="{geometry.checker}px"></span>
{/snippet}

<Woodwork {geometry} />
<Landings {geometry} open={turn.branches.map(({ end }) => end)} aimed={landings} />
{#each theirs as { start }, index (index)}
  {const count = $derived(sides[1][start] + (start < BAR ? sides[0][BAR - start] : 0))}
  {const rank = $derived(count + theirs.slice(0, index).filter((step) => step.start === start).length)}
  {#if rank < 5 && !theirs.slice(0, index).some(({ end }) => end === start)}
    {@render ring(geometry.spot(false, start, rank, rank + 1), 'left')}
  {/if}
{/each}
{#each [...STARTS, OFF] as point (point)}
  <button
    data-point={point}
    tabindex={movable.includes(point) ? 0 : -1}
    aria-disabled={!movable.includes(point)}
    aria-label={point
      ? t.point({ point, mine: sides[0][point], theirs: sides[1][point < BAR ? BAR - point : BAR] })
      : t.off({ count: sides[0][OFF] })}
    style={boxStyle(geometry.area(point))}
    onpointerenter={() => (pointedAt = point)}
    onpointerleave={() => (pointedAt = null)}
    onfocus={(event) => event.currentTarget.matches(':focus-visible') && (pointedAt = point)}
    onblur={() => (pointedAt = null)}
    {@attach tapOrDrag(() => gestures(point))}
  ></button>
{/each}
{#each landings.filter((point) => point !== OFF) as point (point)}
  {@render ring(geometry.spot(true, point, sides[0][point], sides[0][point] + 1), 'target')}
{/each}
<Checkers
  {geometry}
  lightIsMine={settings.lightCheckers}
  {sides}
  {movable}
  dragged={dragged && movable.includes(dragged.point) ? dragged : null}
  arrived={theirs.map(({ end }) => end).filter((end) => end !== OFF)}
/>

{#if choices.length}
  <Dialog title={t.whichWay()} onclose={() => (choices = [])}>
    {#each choices as route (route)}
      <button class="button" onclick={() => choose(route)}>
        {t.route({ first: route[0].die, second: route.at(1)?.die ?? 0, hits: route.filter(({ hit }) => hit).length })}
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  [data-point] {
    position: absolute;
    border-radius: 6px;
    outline-offset: -3px;
    touch-action: none;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  span {
    aspect-ratio: 1;
    border-radius: 50%;
    pointer-events: none;
  }
  .left {
    border: 2px dashed #ffb347;
    box-shadow:
      0 0 0 1px #2a140899,
      inset 0 0 0 1px #2a140899;
  }
  .target {
    z-index: 40;
    border: 2.5px solid #3fe69b;
    box-shadow: 0 0 0 1px #0b5a37;
    background: #0b5a3755;
  }
</style>
