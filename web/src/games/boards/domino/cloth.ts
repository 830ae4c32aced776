import type { Point } from '../../../kit/boxes';
import { cardTable, chairAt, places, type Chair, type Place } from '../../../kit/layout';
import type { Stage } from '../../../kit/table';

/** Upright, the others sit in a row along the top, which leaves the chain the whole width. */
export function clothOf(stage: Stage, seats: number, viewer: number | null) {
  const plain = cardTable(stage, 7);
  const { width, height, wide } = stage;
  const tile = wide ? Math.min(50, height / 9.5) : 44;
  const top = height - (wide ? tile * 2 + 12 : 122);
  const upright: Record<Place, Chair> = {
    bottom: { x: 92, y: top - 34, upright: false },
    left: { x: 52, y: 56, upright: true },
    top: seats === 2 ? chairAt(plain, 'top') : { x: width / 2, y: 56, upright: true },
    right: { x: width - 52, y: 56, upright: true },
  };
  const margin = wide ? (seats > 2 ? plain.seats.left.x + 52 : 60) : 8;
  const [from, to] = wide ? [62, top - 42] : [seats === 2 ? 76 : 116, top - 98];
  const box = { x: width / 2, y: (from + to) / 2, width: width - 2 * margin, height: to - from };
  return {
    layout: { ...plain, middle: box, prompt: { x: width / 2, y: top - (wide ? 27 : 78) } },
    chairs: places(seats, viewer).map((place) => (wide ? chairAt(plain, place) : upright[place])),
    box,
    /** The width of a tile in a short chain. */
    most: wide ? (height > 420 ? 36 : 30) : 26,
    pool: wide ? { x: plain.seats.right.x - 10, y: height - 48 } : { x: width - 62, y: top - 34 },
    rack: { top, tile, room: wide ? plain.seats.right.x - plain.seats.left.x - 136 : width - 12 },
  };
}

const GAP = 4;

/** The tiles of the viewer's hand stand in a row; upright, in two rows once one would be cramped. */
export function rackSpots(
  stage: Stage,
  rack: ReturnType<typeof clothOf>['rack'],
  count: number,
): (Point & { width: number })[] {
  const rows = !stage.wide && count > 10 ? 2 : 1;
  const across = Math.ceil(count / rows);
  const width = Math.min(rows > 1 ? 28 : rack.tile, rack.room / across - GAP);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / across);
    const along = (index % across) - (Math.min(across, count - row * across) - 1) / 2;
    const y = (rack.top + stage.height - 4) / 2 + (row - (rows - 1) / 2) * (2 * width + GAP);
    return { x: stage.width / 2 + along * (width + GAP), y, width };
  });
}
