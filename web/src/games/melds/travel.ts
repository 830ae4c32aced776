import type { Piece } from '../../kit/pieces';
import { pieceOf, type PieceSet } from './reading';

export interface RackPiece extends Piece {
  square?: boolean;
  /** It has just come to the rack. */
  fresh?: boolean;
  /** It is on the rack, and fits a meld on the table. */
  playable?: boolean;
  /** The deal can be finished by throwing it. */
  finishes?: boolean;
  /** The seat that put this wild on the table, where that matters. */
  laidBy?: number;
}

/**
 * A view does not say that the tile which left the rack is the one now in the corner. But if one goes as another of its
 * face comes, or a back as a new piece comes to the rack, the newcomer takes over its key, and so travels there.
 */
export class Travel {
  private deal = -1;
  private made = 0;
  /** By each piece's own key, the piece under the key that it is drawn with. */
  private drawn = new Map<string, RackPiece>();

  follow(all: RackPiece[], pieces: PieceSet, deal: number): RackPiece[] {
    const before = deal === this.deal ? this.drawn : new Map<string, RackPiece>();
    const present = new Set(all.map(({ key }) => key));
    const left = [...before].flatMap(([key, piece]) => (present.has(key) ? [] : [piece]));
    left.sort((one, other) => other.z - one.z);
    const inherit = ({ face, fresh }: RackPiece) => {
      const same = (gone: RackPiece) =>
        gone.face ? face && pieceOf(pieces, gone.face) === pieceOf(pieces, face) : fresh;
      const index = left.findIndex(same);
      return index < 0 ? `${this.made++}` : left.splice(index, 1)[0].key;
    };
    this.deal = deal;
    this.drawn = new Map(
      all.map((piece) => [piece.key, { ...piece, key: before.get(piece.key)?.key ?? inherit(piece) }]),
    );
    return [...this.drawn.values()];
  }
}
