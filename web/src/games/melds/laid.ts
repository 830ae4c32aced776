/** The melds on the cloth, and laying off on them. */
import type { Box, Point } from '../../kit/boxes';
import type { Meld } from '../../wire';
import type { Cloth, Size } from './cloth';
import { takeOut } from './rack';
import { pieceOf, placeOf, type PieceSet } from './reading';
import type { Staging } from './staging.svelte';
import type { RackPiece } from './travel';

function inRow(box: Box, { square }: Size, index: number, count: number) {
  const width = box.width / count;
  return { x: box.x + (index + 0.5) * width, y: box.y + box.height / 2, width: width - 0.5, square };
}

/** New pieces come `from` the seat that laid them. `signed` wilds show who put them there. */
export function laidPieces(melds: Meld[], cloth: Cloth, signed: boolean, from?: Point): RackPiece[] {
  return melds.flatMap(({ words, wilds }, number) =>
    words.map((face, index) => ({
      ...inRow(cloth.melds[number], cloth.size, index, words.length),
      key: `meld ${number} ${face} ${face === words[index - 1] ? 'twin' : ''}`,
      face,
      from,
      laidBy: signed ? wilds[face] : undefined,
      z: 20,
    })),
  );
}

/** A tap takes a meld back; or, on a wild, changes what it stands for. */
export function stagedPieces(staging: Staging, pieces: PieceSet, boxes: Box[], size: Size): RackPiece[] {
  return staging.melds.flatMap((meld, order) => {
    const unplaced = [...meld.held];
    return meld.readings[0].map((face, index) => ({
      ...inRow(boxes[order], size, index, meld.held.length),
      key: takeOut(unplaced, pieceOf(pieces, face)).key,
      face,
      z: 30,
      tap: () => (face.startsWith('*') && meld.readings.length > 1 ? staging.reread(meld) : staging.takeBack(meld)),
    }));
  });
}

/** The legal moves that put this piece on a meld. */
export function layOffs(legal: string[], pieces: PieceSet, piece: string, number: number): string[] {
  return legal.filter((move) => {
    const [verb, word, , target] = move.split(' ');
    return (verb === 'add' || verb === 'swap') && Number(target) === number && pieceOf(pieces, word) === piece;
  });
}

/** Of such moves, the one meant at a point, and its part of the meld: a wild that fits both ends has a half for each. */
export function meant(moves: string[], pieces: PieceSet, box: Box, at: Point): { move: string; box: Box } {
  const rank = (move: string) => placeOf(pieces, move.split(' ')[1]).rank;
  const width = box.width / moves.length;
  const part = Math.min(Math.floor((at.x - box.x) / width), moves.length - 1);
  const move = moves.toSorted((one, other) => rank(one) - rank(other))[part];
  return { move, box: { ...box, x: box.x + part * width, width } };
}
