/** The usta's moves in table words, and on the pieces. */
import { settings } from '../storage/settings.svelte';
import type { Piece } from './pieces';
import { cardName } from './texts';

/** One thing to do. */
export interface Step {
  words: string;
  /** To be drawn after the words, by the game's `Melds`. */
  melds?: string;
}

/** By verb, what to say for the rest of a move's words. */
export type Wording = Record<string, (...words: string[]) => string | Step>;

/** Moves of the `gathered` verbs that follow one another are said as one, with all of their words. */
export function movesInWords(wording: Wording, gathered: string[] = []): (moves: string[]) => Step[] {
  return (moves) => {
    const joined: string[][] = [];
    for (const [verb, ...words] of moves.map((move) => move.split(' '))) {
      if (gathered.includes(verb) && joined.at(-1)?.[0] === verb) joined.at(-1)!.push(...words);
      else joined.push([verb, ...words]);
    }
    const steps = joined.map(([verb, ...words]) => wording[verb](...words));
    return steps.map((step) => (typeof step === 'string' ? { words: step } : step));
  };
}

export function listed(names: string[]): string {
  return new Intl.ListFormat(settings.language).format(names);
}

export function cardNames(cards: string[]): string {
  return listed(cards.map(cardName));
}

/** The piece that each move names first. */
export function namedBy(moves: string[]): string[] {
  return moves.map((move) => move.split(' ')[1]);
}

/** The same pieces, with one marked for each of these faces. */
export function advising<Kind extends Piece>(pieces: Kind[], faces: string[]): (Kind & Piece)[] {
  const unmarked = [...faces];
  return pieces.map((piece) => {
    const at = unmarked.indexOf(piece.face ?? '');
    if (at < 0) return piece;
    unmarked.splice(at, 1);
    return { ...piece, advised: true };
  });
}
