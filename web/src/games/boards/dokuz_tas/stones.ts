import type { Point } from '../../../kit/boxes';
import type { Piece } from '../../../kit/pieces';
import type { Table } from '../../../kit/table';
import type { DokuzTasView } from '../../../wire';
import type { Cloth } from './geometry';

const IN_TRAY = 25;

/** A seat's stones in the order of placing, with the viewer's pending move made. Null is one that has been taken. */
function pointsOf({ view, seat: viewer, pending }: Table<DokuzTasView>, seat: number): (string | null)[] {
  const [verb, start, end] = seat === viewer ? (pending[0]?.split(' ') ?? []) : [];
  if (verb === 'place') return [...view.stones[seat], start];
  return view.stones[seat].map((point) => (verb === 'move' && point === start ? end : point));
}

/**
 * All eighteen stones. Each keeps its key from its tray, over the board, to its captor's tray. The one that is `dragged`
 * is the one on the `chosen` point, or with none chosen the viewer's next to be placed.
 */
export function stonesOf(
  table: Table<DokuzTasView>,
  cloth: Cloth,
  chosen: string,
  dragged: Point | null,
): (Piece & { light: boolean })[] {
  const { view } = table;
  return view.stones.flatMap((placed, seat) => {
    const [own, other] = seat === (table.seat ?? 0) ? cloth.sides : cloth.sides.toReversed();
    const [points, all] = [pointsOf(table, seat), placed.length + view.to_place[seat]];
    const held = seat !== table.seat ? -1 : chosen ? points.indexOf(chosen) : points.length;

    function lying(index: number) {
      const point = points[index];
      if (dragged && index === held) return { ...dragged, width: cloth.step * 0.95, z: 35 };
      if (point) return { ...cloth.at(point), width: cloth.step * 0.78, z: 10 };
      const lostBefore = points.slice(0, index).filter((each) => !each).length;
      return { ...(point === null ? other.won(lostBefore) : own.waiting(all - 1 - index)), width: IN_TRAY, z: 10 };
    }

    const light = seat === view.starter;
    return Array.from({ length: all }, (_, index) => ({ key: `${seat} ${index}`, face: null, light, ...lying(index) }));
  });
}
