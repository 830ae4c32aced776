import type { Point } from '../../../kit/boxes';
import type { Stage } from '../../../kit/table';

/** The board is this many steps of its grid across, rim included. */
export const SPAN = 7.3;

/** A point's place on the grid, counted from the centre: `a7` is (-3, -3). */
export function gridOf(point: string): Point {
  return { x: 'abcdefg'.indexOf(point[0]) - 3, y: 4 - Number(point[1]) };
}

export const POINTS = [...'abcdefg']
  .flatMap((file) => [...'7654321'].map((rank) => file + rank))
  .filter((point) => {
    const { x, y } = gridOf(point);
    return point !== 'd4' && (!x || !y || Math.abs(x) === Math.abs(y));
  });

/** A tray has two rows of this many places, each this far from the next. */
const [ACROSS, PLACE] = [5, 28];

export type Cloth = ReturnType<typeof clothOf>;

/** Where the board lies, and for each player, the viewer first: the seat, and the tray of stones beside it. */
export function clothOf({ width, height, wide }: Stage) {
  const size = wide ? Math.min(height - 20, width - 340) : Math.min(width - 12, height - 236);
  const centre = { x: width / 2, y: height / 2 - (wide ? 0 : 16) };
  const step = size / SPAN;
  const aside = (width - size) / 4 + size / 2;
  const sides = [1, -1].map((way) => {
    const x = centre.x - way * Math.min(aside, size / 2 + 110);
    const y = wide ? centre.y - 96 : centre.y + way * (size / 2 + (way > 0 ? 96 : 46));
    const middle = wide ? { x, y: y + 92 } : { x: width - 82, y };
    const [across, down] = [ACROSS * PLACE + 8, 2 * PLACE + 8];
    const place = (index: number) => ({
      x: middle.x + ((index % ACROSS) - (ACROSS - 1) / 2) * PLACE,
      y: middle.y + (Math.floor(index / ACROSS) - 0.5) * PLACE,
    });
    return {
      seat: { x: wide ? x : 92, y },
      tray: { x: middle.x - across / 2, y: middle.y - down / 2, width: across, height: down },
      waiting: place,
      /** From the far end. A stone is won only after one has left the tray, so the two kinds never meet. */
      won: (index: number) => place(2 * ACROSS - 1 - index),
    };
  });
  return {
    size,
    step,
    centre,
    sides,
    prompt: wide ? { x: sides[0].seat.x, y: centre.y + 96 } : { x: centre.x, y: centre.y + size / 2 + 32 },
    at: (point: string) => ({ x: centre.x + gridOf(point).x * step, y: centre.y + gridOf(point).y * step }),
  };
}
