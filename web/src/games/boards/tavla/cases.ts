import { settings } from '../../../storage/settings.svelte';

const CASES = ['at', 'from', 'to'] as const;

/** Turkish endings follow the last word of the number: by that word, the ending of each case. */
const ENDINGS: Record<number, string> = {
  1: 'de den e',
  2: 'de den ye',
  3: 'te ten e',
  4: 'te ten e',
  5: 'te ten e',
  6: 'da dan ya',
  7: 'de den ye',
  8: 'de den e',
  9: 'da dan a',
  10: 'da dan a',
  20: 'de den ye',
};

/** A number from 1 to 29, with its ending if the language has one. */
export function inCase(number: number, wanted: (typeof CASES)[number]): string {
  if (settings.language !== 'tr') return `${number}`;
  return `${number}’${ENDINGS[number % 10 || number].split(' ')[CASES.indexOf(wanted)]}`;
}
