/** The melds on the cloth, and laying off on them. */
import type { Box, Point } from '../../kit/table';
import type { Meld } from '../../wire';
import type { Cloth, Size } from './cloth';
import { takeOut } from './rack';
import { pieceOf, placeOf, type Pieces } from './reading';
import type { Staging } from './staging.svelte';
import type { RackPiece } from './travel';

function inRow(box: Box, { width, square }: Size, index: number) {
  return { x: box.x + (index + 0.5) * width, y: box.y + box.height / 2, width: width - 0.5, square };
}

/** New pieces come `from` the seat that laid them. */
export function laidPieces(melds: Meld[], cloth: Cloth, from?: Point): RackPiece[] {
  return melds.flatMap(({ words }, number) =>
    words.map((face, index) => ({
      ...inRow(cloth.melds[number], cloth.size, index),
      key: `meld ${number} ${face} ${face === words[index - 1] ? 'twin' : ''}`,
      face,
      from,
      z: 20,
    })),
  );
}

/** A tap takes a meld back; or, on a wild, changes what it stands for. */
export function stagedPieces(staging: Staging, pieces: Pieces, boxes: Box[], size: Size): RackPiece[] {
  return staging.melds.flatMap((meld, order) => {
    const unplaced = [...meld.held];
    return meld.readings[0].map((face, index) => ({
      ...inRow(boxes[order], size, index),
      key: takeOut(unplaced, pieceOf(pieces, face)).key,
      face,
      z: 30,
      tap: () => (face.startsWith('*') && meld.readings.length > 1 ? staging.reread(meld) : staging.takeBack(meld)),
    }));
  });
}

/** The legal moves that put this piece on a meld. */
export function layOffs(legal: string[], pieces: Pieces, piece: string, number: number): string[] {
  return legal.filter((move) => {
    const [verb, word, , target] = move.split(' ');
    return (verb === 'add' || verb === 'swap') && Number(target) === number && pieceOf(pieces, word) === piece;
  });
}

/** Of such moves, the one whose piece would land nearest to a point. */
export function nearest(moves: string[], pieces: Pieces, { words }: Meld, box: Box, at: Point): string | undefined {
  const distance = (move: string) => {
    const offset = placeOf(pieces, move.split(' ')[1]).rank - placeOf(pieces, words[0]).rank;
    return Math.abs(box.x + ((offset + 0.5) * box.width) / words.length - at.x);
  };
  return moves.toSorted((one, other) => distance(one) - distance(other))[0];
}
