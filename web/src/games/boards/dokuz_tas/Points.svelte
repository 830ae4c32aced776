<script lang="ts">
  import { gripped, type Grip } from '../../../kit/drag';
  import type { Point, Table } from '../../../kit/table';
  import type { DokuzTasView } from '../../../wire';
  import { POINTS, type clothOf } from './geometry';
  import { t } from './words';

  interface Props {
    table: Table<DokuzTasView>;
    cloth: ReturnType<typeof clothOf>;
    /** The stone picked up; or for a thumb, the point of a placement or a take that awaits a second tap. */
    chosen: string;
    /** Where the chosen stone is being dragged. */
    dragged: Point | null;
  }
  /** The 24 points as buttons, each marked with what may be done there. */
  let { table, cloth, chosen = $bindable(), dragged = $bindable() }: Props = $props();
  const { view, legal } = $derived(table);
  const verb = $derived(legal[0]?.split(' ')[0]);
  const moveTo = (point: string) => (verb === 'move' ? `move ${chosen} ${point}` : `${verb} ${point}`);
  const canLift = (point: string) => legal.some((move) => move.startsWith(`move ${point} `));

  function attempt(point: string) {
    if (legal.includes(moveTo(point))) table.send(moveTo(point));
    else if (verb !== 'move' || chosen) table.explain(moveTo(point));
  }

  function gripOf(point: string): Grip {
    return {
      tap(exact) {
        if (canLift(point)) chosen = chosen === point ? '' : point;
        else if (verb === 'move' || exact || chosen === point || !legal.includes(moveTo(point))) attempt(point);
        else chosen = point;
      },
      drag(at) {
        if (canLift(point)) [chosen, dragged] = [point, at];
      },
      drop(at) {
        const under = (end: Point) => at && Math.hypot(end.x - at.x, end.y - at.y) < cloth.step * 0.6;
        const end = POINTS.find((each) => under(cloth.at(each)));
        if (dragged && end && end !== point) attempt(end);
        dragged = null;
      },
    };
  }
</script>

{#each POINTS as point (point)}
  {const at = $derived(cloth.at(point))}
  {const owner = $derived(view.stones.findIndex((stones) => stones.includes(point)))}
  {const target = $derived(legal.includes(moveTo(point)))}
  {const liftable = $derived(canLift(point))}
  <button
    class={[
      'spot',
      target && (verb === 'take' ? 'prey' : 'target'),
      {
        liftable: liftable && !chosen,
        chosen: chosen === point && !dragged,
        drawing: view.drawing.includes(moveTo(point)),
        left: owner < 0 && view.last?.start === point,
        taken: owner < 0 && view.last?.taken === point,
        moved: view.last?.end === point,
      },
    ]}
    style:--x={at.x}
    style:--y={at.y}
    style:width="{cloth.step}px"
    data-point={point}
    tabindex={target || liftable ? 0 : -1}
    aria-label={t.point({ point, stone: owner < 0 ? 'none' : owner === view.starter ? 'light' : 'dark' })}
    aria-disabled={!target && !liftable}
    aria-pressed={chosen === point}
    {@attach gripped(() => gripOf(point))}
  ></button>
{/each}

<style>
  button {
    z-index: 30;
    aspect-ratio: 1;
    border-radius: 50%;
    touch-action: none;
  }
  button[aria-disabled='true'] {
    cursor: default;
  }
  button::before,
  button::after {
    position: absolute;
    display: grid;
    place-items: center;
    border-radius: 50%;
    content: '';
    font-weight: 800;
    line-height: 1;
  }
  .moved::before {
    inset: 42%;
    background: var(--tea);
  }
  .left::before,
  .taken::before {
    inset: 14%;
    border: 2px dashed #f6ead0aa;
  }
  .taken::before {
    border-color: #ffb09c;
    background: #a9311b66;
  }
  .target::after {
    inset: 30%;
    background: var(--brass);
    box-shadow:
      0 0 0 1.5px var(--walnut-deep),
      0 0 9px 3px #edc26899;
  }
  .drawing::after {
    inset: 22%;
    color: var(--ink);
    content: '=';
  }
  .liftable::after {
    inset: 9%;
    box-shadow: 0 0 0 2.5px var(--brass);
  }
  .prey::after {
    inset: 9%;
    box-shadow:
      0 0 0 3px #ff6a4d,
      0 0 10px 4px #ff6a4d88;
    color: #f0502f;
    content: '×';
    font-size: 28px;
  }
  .chosen::after {
    inset: 7%;
    box-shadow:
      0 0 0 4px var(--ivory),
      0 0 14px 6px var(--brass);
  }
</style>
