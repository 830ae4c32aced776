import type { Point } from '../../kit/boxes';
import { tilt } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';

const IN_SIGHT = 5;
/** The middle of a stock that lies in the top left corner. */
export const CORNER_STOCK = { x: 31, y: 36 };

/**
 * The top few cards of a face-up pile. The last, if it is new on the table, comes `from` somewhere.
 * With `twins`, a card's name may be another piece's key, so its depth in the pile tells it apart.
 */
export function heap(cards: string[], at: Point, width: number, from?: Point, twins = false): Piece[] {
  return cards.slice(-IN_SIGHT).map((card, index, shown) => ({
    key: twins ? `${card} ${cards.length - shown.length + index}` : card,
    face: card,
    width,
    x: at.x + tilt(card, 2),
    y: at.y,
    z: 5 + index,
    angle: tilt(card, 6),
    from: index === shown.length - 1 ? from : undefined,
  }));
}

/** The stock and the discards, side by side. */
export function sideBySide(middle: Point, width: number): Point[] {
  return [-1, 1].map((side) => ({ x: middle.x + side * width * 0.62, y: middle.y }));
}
