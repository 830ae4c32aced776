/** The melds on the cloth, and laying off on them. */
import type { Piece } from '../../kit/pieces';
import type { Box, Point } from '../../kit/table';
import type { Meld } from '../../wire';
import { placeOf, type Pieces } from './reading';

export function inRow(words: string[], box: Box, key: (word: string, index: number) => string): Piece[] {
  const width = box.width / words.length;
  return words.map((word, index) => {
    return {
      key: key(word, index),
      face: word,
      x: box.x + (index + 0.5) * width,
      y: box.y + box.height / 2,
      width: width - 0.5,
      z: 20,
    };
  });
}

/** The legal moves that put this piece on a meld. */
export function layOffs(legal: string[], pieces: Pieces, piece: string, number: number): string[] {
  return legal.filter((move) => {
    const [verb, word, , target] = move.split(' ');
    return (
      (verb === 'add' || verb === 'swap') &&
      Number(target) === number &&
      (word.startsWith('*') ? pieces.wild : word) === piece
    );
  });
}

/** Of several such moves, the one whose piece would land nearest to a point. */
export function nearest(moves: string[], pieces: Pieces, { words }: Meld, box: Box, at: Point): string {
  const distance = (move: string) => {
    const offset = placeOf(pieces, move.split(' ')[1]).rank - placeOf(pieces, words[0]).rank;
    return Math.abs(box.x + ((offset + 0.5) * box.width) / words.length - at.x);
  };
  return moves.toSorted((one, other) => distance(one) - distance(other))[0];
}
