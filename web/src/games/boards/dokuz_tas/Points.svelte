<script lang="ts">
  import { around, boxStyle, within, type Point } from '../../../kit/boxes';
  import { tapOrDrag, type Gestures, type Target } from '../../../kit/drag';
  import type { Table } from '../../../kit/table';
  import type { DokuzTasView } from '../../../wire';
  import Checker from '../Checker.svelte';
  import { POINTS, type Cloth } from './geometry';
  import { t } from './words';

  interface Props {
    table: Table<DokuzTasView>;
    cloth: Cloth;
    /** The stone picked up; or for a thumb, the point of a placement or a take that awaits a second tap. */
    chosen: string;
    /** Where the chosen stone, or with none chosen one from the tray, is being dragged. */
    dragged: Point | null;
  }
  /** The 24 points as buttons, each marked with what may be done there. */
  let { table, cloth, chosen = $bindable(), dragged = $bindable() }: Props = $props();
  const { view, legal } = $derived(table);
  const verb = $derived(legal[0]?.split(' ')[0]);
  const moveTo = (point: string) => (verb === 'move' ? `move ${chosen} ${point}` : `${verb} ${point}`);
  const canLift = (point: string) => legal.some((move) => move.startsWith(`move ${point} `));

  function tryPoint(point: string) {
    if (legal.includes(moveTo(point))) table.send(moveTo(point));
    else table.explain(verb === 'move' && !chosen ? `move ${point} ${point}` : moveTo(point));
  }

  function aim(at: Point): Target | undefined {
    const boxOf = (point: string) => around(cloth.at(point), cloth.step);
    const end = POINTS.find((point) => within(boxOf(point), at));
    if (!dragged || !end || end === chosen) return undefined;
    return { box: boxOf(end), move: legal.includes(moveTo(end)) ? moveTo(end) : undefined, drop: () => tryPoint(end) };
  }
  const release = () => (dragged = null);

  function gesturesOf(point: string): Gestures {
    return {
      tap(exact) {
        if (verb === 'move' && view.stones[table.seat!].includes(point)) chosen = chosen === point ? '' : point;
        else if (verb === 'move' || exact || chosen === point || !legal.includes(moveTo(point))) tryPoint(point);
        else chosen = point;
      },
      drag(at) {
        if (canLift(point)) [chosen, dragged] = [point, at];
      },
      aim,
      release,
    };
  }

  const trayGestures: Gestures = {
    tap() {},
    drag(at) {
      if (verb === 'place') [chosen, dragged] = ['', at];
    },
    aim,
    release,
  };
</script>

<div class="tray" data-tray style={boxStyle(cloth.sides[0].tray)} {@attach tapOrDrag(() => trayGestures)}></div>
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
        chosen: chosen === point && !dragged && (target || liftable),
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
    {@attach tapOrDrag(() => gesturesOf(point))}
  >
    {#if verb === 'place' && chosen === point}<i><Checker light={table.seat === view.starter} /></i>{/if}
  </button>
{/each}

<style>
  .tray {
    position: absolute;
    touch-action: none;
  }
  i {
    position: absolute;
    z-index: 1;
    inset: 11%;
    opacity: 0.8;
  }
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
  .target:not(.chosen)::after {
    inset: 38%;
    background: #6fdca8;
    box-shadow: 0 0 0 1.5px #0b5a37;
  }
  .target.drawing::after {
    inset: 22%;
    color: var(--ink);
    content: '=';
  }
  .liftable::after {
    inset: 11%;
    box-shadow: 0 0 0 2.5px #3fe69b;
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
