/** What is asked of each game. The server checks a position; these only shape its form. */

/** The parts of a position, as the server and a link name them. */
export type Parts = Record<string, string>;

export interface Form {
  kind: 'cards' | 'tiles' | 'board';
  /** The pieces of a full hand. */
  size?: number;
  /** What may be said before the asker speaks. */
  bids?: string[];
}

const upTo = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, nth) => `${least + nth}`);

/** By the id of a game or of its preset. */
export const FORMS: Partial<Record<string, Form>> = {
  ihaleli: { kind: 'cards', size: 13, bids: ['pass', ...upTo(4, 13)] },
  esli_ihaleli: { kind: 'cards', size: 13, bids: ['pass', ...upTo(8, 13)] },
  gommeli: { kind: 'cards', size: 16, bids: ['pass', ...upTo(4, 16)] },
  koz_maca: { kind: 'cards', size: 13, bids: upTo(0, 13) },
  esli_koz_maca: { kind: 'cards', size: 13, bids: upTo(0, 13) },
  king: { kind: 'cards', size: 13 },
  maca_kizi: { kind: 'cards', size: 13 },
  okey: { kind: 'tiles', size: 15 },
  yuzbir: { kind: 'tiles', size: 22 },
  tavla: { kind: 'board' },
  modern_tavla: { kind: 'board' },
};

export const PARTS = ['hand', 'bids', 'indicator', 'thrown', 'id', 'dice'];

export function wordsOf(part = ''): string[] {
  return part.split(/[\s,]+/).filter(Boolean);
}
