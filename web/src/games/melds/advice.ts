import { texts } from '../../i18n';
import { listed, movesInWords } from '../../kit/advice';
import { nameOf } from './names';
import { CARDS, pieceOf, tiles, type PieceSet } from './reading';

export const t = texts({
  draw: ['ortadan çek', 'draw from the stock'],
  take: [
    '{count, plural, =1 {yerden al} other {# kâğıt dal}}',
    '{count, plural, =1 {take the discard} other {dive for # cards}}',
  ],
  undo: ['aldığını geri ver', 'give back what you took'],
  show: ['göstergeyi göster', 'show the indicator’s twin'],
  open: ['aç:', 'open with'],
  meld: ['indir:', 'lay'],
  add: ['{pieces} işle', 'lay off the {pieces}'],
  swap: [
    '{piece} koy, {kind, select, tile {okeyi} other {jokeri}} al',
    'swap the {piece} for the {kind, select, tile {okey} other {joker}}',
  ],
  discard: ['{piece} at', 'throw the {piece}'],
  finish: ['{piece} ile bit', 'finish with the {piece}'],
});

/** A review lists moves of every deal, so these words do without the deal's okey. */
export function piecesOf(word: string): PieceSet {
  return /^\*?(F|[RYBK]\d+)$/.test(word) ? tiles(null) : CARDS;
}

const named = (word: string) => ({ piece: nameOf(piecesOf(word), word), kind: piecesOf(word).kind });

export const say = movesInWords(
  {
    draw: () => t.draw(),
    take: (count = '1') => t.take({ count: Number(count) }),
    undo: () => t.undo(),
    show: () => t.show(),
    open: (...words) => ({ words: t.open(), melds: words.join(' ') }),
    meld: (...words) => ({ words: t.meld(), melds: words.join(' ') }),
    add: (...words) =>
      t.add({ pieces: listed(words.filter((_, index) => words[index + 1] === 'to').map((word) => named(word).piece)) }),
    swap: (word) => t.swap(named(word)),
    discard: (word) => t.discard(named(word)),
    finish: (word) => t.finish(named(word)),
  },
  ['add'],
);

/** The pieces that a move takes from the rack. */
export function leavingBy(move: string, pieces: PieceSet): string[] {
  const [verb, ...words] = move.split(' ');
  const used = verb === 'open' || verb === 'meld' ? words : words.slice(0, 1);
  return used.map((word) => pieceOf(pieces, word));
}
