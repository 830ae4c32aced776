import { tilt } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';
import type { Point } from '../../kit/table';

const IN_SIGHT = 5;
const RANKS = 'AKQJT98765432';

/** The top few cards of a face-up pile. The last, if it is new on the table, comes `from` somewhere. */
export function heap(cards: string[], at: Point, width: number, from?: Point): Piece[] {
  return cards.slice(-IN_SIGHT).map((card, index, shown) => ({
    key: card,
    face: card,
    width,
    x: at.x + tilt(card, 2),
    y: at.y,
    z: 5 + index,
    angle: tilt(card, 6),
    from: index === shown.length - 1 ? from : undefined,
  }));
}

/** Backs that go from one place to another and fade there, as cards drawn by another seat do. */
export function passing(key: string, count: number, from: Point, to: Point): Piece[] {
  return Array.from({ length: count }, (_, index) => {
    return {
      key: `${key} ${index}`,
      face: null,
      width: 26,
      x: to.x,
      y: to.y,
      z: 30,
      from,
      delay: index * 70,
      gone: true,
    };
  });
}

/** From the ace down, with each rank together. */
export function byRank(cards: string[]): string[] {
  return cards.toSorted((one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]));
}
