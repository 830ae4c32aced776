/** Reading what a player has laid out on the rack, for the running total and for staging. The server checks it all. */
import { groupsOf, type Held, type Rack } from './rack';

export interface PieceSet {
  kind: 'tile' | 'card';
  /** A joker, or the tile that is the okey. */
  wild: string;
  /** Whether a 1 may follow a 13. */
  wraps: boolean;
  /** Whether pairs count at this table. */
  pairs: boolean;
}

const SUITS = { tile: 'RYBK', card: 'SHDC' };
const CARD_RANKS = '23456789TJQKA';

export const CARDS: PieceSet = { kind: 'card', wild: 'JK', wraps: false, pairs: false };

export function tiles(indicator: string | null, wraps = false): PieceSet {
  const wild = indicator ? `${indicator[0]}${(Number(indicator.slice(1)) % 13) + 1}` : '';
  return { kind: 'tile', wild, wraps, pairs: true };
}

/** The piece in the hand that a word of a meld is made with. */
export function pieceOf(pieces: PieceSet, word: string): string {
  return word.startsWith('*') ? pieces.wild : word;
}

/** The rank from 0 and the suit of a word in a meld, or of a piece that is not wild. */
export function placeOf(pieces: PieceSet, word: string): { rank: number; suit: string } {
  const face = word === 'F' ? pieces.wild : word.replace('*', '');
  if (pieces.kind === 'tile') return { rank: Number(face.slice(1)) - 1, suit: face[0] };
  return { rank: CARD_RANKS.indexOf(face[0]), suit: face[1] };
}

function wildAs(pieces: PieceSet, rank: number, suit: string): string {
  return pieces.kind === 'tile' ? `*${suit}${(rank % 13) + 1}` : `*${CARD_RANKS[rank]}${suit}`;
}

export function pointsOf(pieces: PieceSet, words: string[]): number {
  const value = (rank: number) => (pieces.kind === 'tile' ? rank + 1 : rank === 12 ? 11 : Math.min(10, rank + 2));
  return words.reduce((total, word) => total + value(placeOf(pieces, word).rank), 0);
}

/** Every meld that these pieces could be, spelled for the server, most valuable first. A run may lie either way round. */
export function readings(pieces: PieceSet, group: string[]): string[][] {
  if (group.length < 3) return group.length === 2 ? pair(pieces, group) : [];
  const found = [...run(pieces, group), ...run(pieces, group.toReversed()), ...sameRank(pieces, group)];
  const distinct = [...new Map(found.map((words) => [words.join(), words])).values()];
  return distinct.sort((one, other) => pointsOf(pieces, other) - pointsOf(pieces, one));
}

/** A group of the rack that is a meld or a pair. */
export interface RackMeld {
  held: Held[];
  /** What it could be. The first is the one meant. */
  readings: string[][];
}

export function meldsOn(rack: Rack, pieces: PieceSet): RackMeld[] {
  const groups = groupsOf(rack).filter(({ length }) => length > 2 || pieces.pairs);
  const faces = (group: Held[]) => group.map(({ piece }) => piece);
  const read = groups.map((held) => ({ held, readings: readings(pieces, faces(held)) }));
  return read.filter(({ readings }) => readings.length);
}

function pair(pieces: PieceSet, group: string[]): string[][] {
  const [first, second] = group.filter((piece) => piece !== pieces.wild);
  if (second) return first === second ? [group] : [];
  if (!first && pieces.kind === 'card') return [];
  return [[first ?? `*${pieces.wild}`, `*${first && first !== 'F' ? first : pieces.wild}`]];
}

function run(pieces: PieceSet, group: string[]): string[][] {
  const anchor = group.findIndex((piece) => piece !== pieces.wild);
  const { rank, suit } = placeOf(pieces, group[anchor]);
  const low = (rank - anchor + 13) % 13;
  const fits = (piece: string, index: number) => {
    const place = placeOf(pieces, piece);
    return piece === pieces.wild || (place.suit === suit && place.rank === (low + index) % 13);
  };
  if (low + group.length > (pieces.wraps ? 14 : 13) || !group.every(fits)) return [];
  return [group.map((piece, index) => (piece === pieces.wild ? wildAs(pieces, low + index, suit) : piece))];
}

function sameRank(pieces: PieceSet, group: string[]): string[][] {
  const plain = new Map(
    group.filter((piece) => piece !== pieces.wild).map((piece) => [placeOf(pieces, piece).suit, piece]),
  );
  const ranks = new Set(group.filter((piece) => piece !== pieces.wild).map((piece) => placeOf(pieces, piece).rank));
  const wilds = group.filter((piece) => piece === pieces.wild).length;
  if (ranks.size > 1 || plain.size + wilds < group.length || group.length > 4) return [];
  const [[rank], suits] = [ranks, [...SUITS[pieces.kind]]];
  const leftOut = group.length === 4 ? [''] : suits.filter((suit) => !plain.has(suit)).reverse();
  return leftOut.map((out) =>
    suits.filter((suit) => suit !== out).map((suit) => plain.get(suit) ?? wildAs(pieces, rank, suit)),
  );
}
