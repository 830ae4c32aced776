/** The cards and the tiles that a hand is picked from. */
import { CARDS, tiles, type PieceSet } from '../../../games/melds/reading';
import { wordsOf, type Form, type Parts } from './forms';

const NUMBERS = Array.from({ length: 13 }, (_, nth) => nth + 1);

/** By suit or colour. The false okey fills the last place. */
const SUITS = {
  cards: [...'SHDC'].map((suit) => [...'AKQJT98765432'].map((rank) => rank + suit)),
  tiles: [...'RYBK'].map((colour) => [...NUMBERS.map((number) => colour + number), ...(colour === 'K' ? ['F'] : [])]),
};

export function packOf({ kind }: Form): string[][] {
  return kind === 'cards' ? SUITS.cards : SUITS.tiles;
}

/** Those of a part that can be drawn: a link may hold anything. */
export function piecesIn(form: Form, part = ''): string[] {
  return wordsOf(part.toUpperCase().replace(/\b10/g, 'T')).filter((word) => packOf(form).flat().includes(word));
}

/** How they are drawn, which for tiles shows the okey. */
export function drawnAs(form: Form, parts: Parts): PieceSet {
  return form.kind === 'cards' ? CARDS : tiles(piecesIn(form, parts.indicator).find((tile) => tile !== 'F') ?? null);
}
