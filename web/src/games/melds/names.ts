import { cardName } from '../../kit/texts';
import type { PieceSet } from './reading';
import { t } from './words';

/** The spoken name of a piece, or of a word in a meld. */
export function nameOf(pieces: PieceSet, word: string): string {
  if (word === 'F') return t.falseOkey();
  if (word === 'JK') return t.joker();
  const plain = word.replace('*', '');
  const face = pieces.kind === 'card' ? cardName(plain) : t.tile({ colour: plain[0], number: plain.slice(1) });
  return word === pieces.wild || word !== plain ? t.wild({ kind: pieces.kind, face }) : face;
}
