import type { Point } from '../../../kit/boxes';
import { tilt, type Chair } from '../../../kit/layout';
import type { Piece } from '../../../kit/pieces';
import type { BlofPile, BlofTurn } from '../../../wire';

const IN_SIGHT = 14;

export function lastThrow(pile: BlofPile): BlofTurn {
  return pile.turns.findLast(({ count }) => count)!;
}

export function sizeOf(pile: BlofPile): number {
  return pile.turns.reduce((size, { count }) => size + count, 0);
}

/**
 * The backs of a pile, with the last throw fanned on top so that it can be counted. The viewer's own cards keep their
 * keys, and so travel from the hand.
 */
export function backs(turns: BlofTurn[], name: string, at: Point, width: number, chairs: Chair[]): Piece[] {
  const throws = turns.filter(({ count }) => count);
  const pieces = throws.flatMap(({ seat, count, cards }, order) =>
    Array.from({ length: count }, (_, index) => {
      const onTop = order === throws.length - 1;
      const spread = index - (count - 1) / 2;
      const angle = onTop ? spread * 7 : tilt(`${index}${order % 10}`, 40);
      const key = cards[index] ?? `${name} ${order} ${index}`;
      return {
        key,
        face: null,
        width,
        x: at.x + (onTop ? spread * width * 0.3 : 0),
        y: at.y,
        angle,
        from: chairs[seat],
      };
    }),
  );
  return pieces.slice(-IN_SIGHT).map((piece, z) => ({ ...piece, z: z + 1 }));
}
