import type { Point, Stage } from '../../../kit/table';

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

/** Where the board lies, and for each player, the viewer first: the seat, the stones to place, and those won. */
export function clothOf({ width, height, wide }: Stage) {
  const size = wide ? Math.min(height - 20, width - 340) : Math.min(width - 12, height - 236);
  const centre = { x: width / 2, y: height / 2 - (wide ? 0 : 16) };
  const step = size / SPAN;
  const aside = (width - size) / 4 + size / 2;
  const sides = [1, -1].map((way) => {
    const x = centre.x - way * Math.min(aside, size / 2 + 110);
    const y = wide ? centre.y - 96 : centre.y + way * (size / 2 + (way > 0 ? 92 : 52));
    return {
      seat: { x: wide ? x : 92, y },
      waiting: (index: number) =>
        wide
          ? { x: x + ((index % 5) - 2) * 27, y: y + 74 + Math.floor(index / 5) * 27 }
          : { x: width - 24 - (index % 5) * 27, y: y - 13 + Math.floor(index / 5) * 27 },
      won: (index: number) =>
        wide ? { x: x + (index - 3) * 18, y: y + 136 } : { x: 22 + index * 18, y: y + (way > 0 ? 37 : 38) },
    };
  });
  return {
    size,
    step,
    centre,
    sides,
    prompt: wide ? { x: sides[0].seat.x, y: centre.y + 104 } : { x: centre.x, y: centre.y + size / 2 + 32 },
    at: (point: string) => ({ x: centre.x + gridOf(point).x * step, y: centre.y + gridOf(point).y * step }),
  };
}
