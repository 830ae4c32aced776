/** The usta's reasons in words. The texts are the library's own, so each is written once. */
import all from '../../../../src/kahvehane/coach/sentences.json';
import { texts, type Pair, type Texts } from '../../i18n';
import type { Reason } from '../../wire';
import { capitalised } from './capitals';

const worded = (group: keyof typeof all): Texts => texts(all[group] as unknown as Record<string, Pair>);
const [names, ranks, colours, pieces] = (['names', 'ranks_of_a_suit', 'colours', 'pieces'] as const).map(worded);
export const chances = worded('chances');
export const reasons = worded('reasons');

/** A card, a tile, a suit or a rank by its name. Anything else, such as a domino, stands as it is. */
function named(word: string): string {
  if (/^[AKQJT2-9][SHDC]$/.test(word))
    return pieces.card!({ rank: ranks[word[0]]?.() ?? word[0], suit: named(word[1]) });
  if (/^[RYBK]\d+$/.test(word)) return `${colours[word[0]]!()} ${word.slice(1)}`;
  return names[word]?.() ?? word;
}

/** Nothing, for a stored reason of a kind that is no longer given. */
export function sentence({ code, values }: Reason): string {
  const names = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? named(value) : value]),
  );
  return capitalised(reasons[code]?.(names) ?? '');
}
