/** The construction of docs/fair-dealing.md, with no help from the server and none from `crypto.subtle`. */
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { About } from '../../kit/table';

export interface MatchRecord {
  game: string;
  seats: number;
  moves: string[];
  secret: string;
  values: string[];
  /** After a restore in mid-match, the secret of each chance move from `draw` on. */
  reseeds?: { draw: number; secret: string }[];
  /** In a duplicate, the deal and the draw that each chance move is keyed by. */
  draws?: Key[];
}

type Key = [deal: number, draw: number];
type Below = (stop: number) => number;
const WORD = 2 ** 32;

export const commitmentOf = (secret: string) => bytesToHex(sha256(hexToBytes(secret)));

export function source(secret: string, values: string[], draw: number | string): Below {
  const words: number[] = [];
  let block = 0;
  return function below(stop): number {
    if (!words.length) {
      const bytes = hmac(sha256, hexToBytes(secret), utf8ToBytes(`${values.join(',')} ${draw} ${block++}`));
      for (let at = 0; at < bytes.length; at += 4)
        words.push(new DataView(bytes.buffer, bytes.byteOffset).getUint32(at));
    }
    const word = words.shift()!;
    return word < WORD - (WORD % stop) ? word % stop : below(stop);
  };
}

/** The pieces of these piles shuffled, and cut into piles of the same sizes. */
function dealt(piles: string[][], below: Below): string[][] {
  const order = piles.flat().sort();
  for (let last = order.length - 1; last > 0; last--) {
    const pick = below(last + 1);
    [order[last], order[pick]] = [order[pick], order[last]];
  }
  return piles.map(({ length }) => order.splice(0, length));
}

/** What a chance move of this one's kind and shape should have been. */
function derived(move: string, below: Below, seats: number, redeal: About['redeal']): string {
  const [verb, ...words] = move.split(' ');
  if (verb === 'start') return `start ${below(seats)}`;
  if (verb === 'opening' || verb === 'roll') {
    const dice = [below(6) + 1, below(6) + 1];
    return [verb, ...(verb === 'roll' ? dice.sort().reverse() : dice)].join(' ');
  }
  const given = words
    .join(' ')
    .split('|')
    .map((pile) => pile.split(' ').filter(Boolean));
  let piles = dealt(given, below);
  for (let tries = 0; verb === 'deal' && redeal?.(piles) && tries < 1000; tries++) piles = dealt(given, below);
  return [verb, ...piles.flatMap((pile) => ['|', ...pile]).slice(1)].join(' ');
}

/** The seat that a roll was for, from the move after it; NaN if that tells nothing, as either seat may give up. */
const rollerBy = (line = '') => (line.includes(' concede') ? NaN : parseInt(line));

/** The keys are the server's word, so each must be the next in order. A roll may have its own seat's of a round. */
function inOrder(keys: Key[], chances: { move: string; mover: number }[], seats: number): boolean[] {
  let [deal, count] = [0, 0];
  return chances.map(({ move, mover }, at) => {
    const [itsDeal, draw] = keys[at] ?? [];
    if (at && itsDeal === deal + 1) [deal, count] = [itsDeal, 0];
    const seat = draw - 1 - Math.floor(count++ / seats) * seats;
    const bySeat = move.startsWith('roll') && (Number.isNaN(mover) ? seat >= 0 && seat < seats : seat === mover);
    return itsDeal === deal && (draw === count || (deal > 0 && bySeat));
  });
}

/** How many chance moves there are, how many have the sealed secret, and the first move that does not follow. */
export function check(
  { moves, secret, values, seats, reseeds = [], draws }: MatchRecord,
  redeal?: About['redeal'],
): { count: number; sealed: number; fault?: number } {
  const chances = moves.flatMap((line, index) =>
    line.startsWith('chance ')
      ? [{ move: line.slice('chance '.length), index, mover: rollerBy(moves[index + 1]) }]
      : [],
  );
  const secretOf = (draw: number) => reseeds.filter((each) => each.draw <= draw).at(-1)?.secret ?? secret;
  const ordered = draws && inOrder(draws, chances, seats);
  const wrong = chances.find(({ move }, draw) => {
    if (ordered && !ordered[draw]) return true;
    return move !== derived(move, source(secretOf(draw), values, draws?.[draw].join('.') ?? draw), seats, redeal);
  });
  const sealed = Math.min(chances.length, ...reseeds.map(({ draw }) => draw));
  return { count: chances.length, sealed, fault: wrong && wrong.index + 1 };
}
