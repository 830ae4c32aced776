/** How the chain lies. Lengths are in units of half a tile until `fitted` turns them into the stage's pixels. */
import type { Point } from '../../../kit/boxes';
import type { DominoView } from '../../../wire';

export type Chain = Pick<DominoView, 'first' | 'arms'>;

export interface Laid extends Point {
  tile: string;
  /** 0 is upright, with the high half on top. */
  angle: number;
}

/** A rectangle, by its centre. */
export interface Area extends Point {
  width: number;
  height: number;
}

const isDouble = (tile: string) => tile[0] === tile[2];
const step = (from: Point, way: Point, length: number) => ({ x: from.x + way.x * length, y: from.y + way.y * length });
/** The angle at which a tile's high half points this way. */
const pointing = (way: Point) => (way.x ? way.x * 90 : way.y > 0 ? 180 : 0);

/**
 * One arm, as a snake: along a row until `reach` from the middle, one tile up or down, and back. Only a plain tile turns
 * a corner, so each row leaves room for a double at its end. It ends at the `edge` of its last tile, going one `way`.
 */
function arm(first: string, tiles: string[], side: number, reach: number): { laid: Laid[]; edge: Point; way: Point } {
  const rise = { x: 0, y: side };
  let [way, open, crosswise] = [{ x: side, y: 0 }, first[side < 0 ? 0 : 2], isDouble(first)];
  let [tip, row] = [{ x: crosswise ? 0 : side / 2, y: 0 }, side];
  const laid = tiles.map((tile) => {
    if (isDouble(tile)) {
      [tip, crosswise] = [step(tip, way, 1), true];
      return { tile, ...tip, angle: way.x ? 0 : 90 };
    }
    let near = step(tip, way, 1);
    if (way.y) {
      way = { x: (row = -row), y: 0 };
      if (crosswise) near = step(tip, way, 1.5);
    } else if (tip.x * row + 4 > reach) {
      way = rise;
      near = step(tip, way, crosswise ? 1.5 : 1);
    }
    const highIsNear = tile[0] === open;
    [tip, open, crosswise] = [step(near, way, 1), tile[highIsNear ? 2 : 0], false];
    return { tile, ...step(near, way, 0.5), angle: pointing(step({ x: 0, y: 0 }, way, highIsNear ? -1 : 1)) };
  });
  return { laid, edge: step(tip, way, 0.5), way };
}

export function extent({ x, y, angle }: Laid): Area {
  return angle % 180 ? { x, y, width: 2, height: 1 } : { x, y, width: 1, height: 2 };
}

/** How far beyond an end its mark lies, in pixels. */
const BEYOND = 23;

/** The middle and the length of what these tiles cover, along one axis. */
function span(laid: Laid[], axis: 'x' | 'y'): { middle: number; length: number } {
  const size = axis === 'x' ? 'width' : 'height';
  const edges = laid.map(extent).flatMap((area) => [area[axis] - area[size] / 2, area[axis] + area[size] / 2]);
  const [least, greatest] = [Math.min(...edges), Math.max(...edges)];
  return { middle: (least + greatest) / 2, length: greatest - least };
}

/** The chain at the largest `unit`, up to `most`, at which it fits the box, and centred in it. */
export function fitted({ first, arms }: Chain, box: Area, most: number): { laid: Laid[]; ends: Point[]; unit: number } {
  if (!first) return { laid: [], ends: [], unit: most };
  for (let unit = most; ; unit -= 2) {
    const both = [-1, 1].map((side, index) => arm(first, arms[index], side, box.width / unit / 2));
    const laid = [{ tile: first, x: 0, y: 0, angle: isDouble(first) ? 0 : -90 }, ...both.flatMap((each) => each.laid)];
    const [across, down] = [span(laid, 'x'), span(laid, 'y')];
    if (down.length * unit > box.height && unit > 10) continue;
    const place = ({ x, y }: Point) => ({ x: box.x + (x - across.middle) * unit, y: box.y + (y - down.middle) * unit });
    const ends = both.map(({ edge, way }) => step(place(edge), way, BEYOND));
    return { laid: laid.map((each) => ({ ...each, ...place(each) })), ends, unit };
  }
}
