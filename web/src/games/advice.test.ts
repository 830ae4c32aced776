import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLES } from '.';
import { advising, type Step } from '../kit/advice';
import { sayDokuzTas, sayDomino, sayTavla } from './boards/advice';
import { say as sayMatching, sayBlof } from './matching/advice';
import { leavingBy, say as sayMelds } from './melds/advice';
import { tiles } from './melds/reading';
import { say as sayTricks, sayKozMaca, saySixtySix } from './tricks/advice';

type Say = (moves: string[]) => Step[];

test.each<[Say, string, string]>([
  [sayTricks, 'pass QS, pass AH, pass 2D', 'maça kız, kupa as ve karo 2 ver'],
  [sayTricks, 'bid 0', '“Sıfır” de'],
  [sayKozMaca, 'bid 0', '“El almaz” de'],
  [saySixtySix, 'marry H, play KH', 'kupa evliliğini söyle; kupa papaz at'],
  [sayMatching, 'play JH S', 'kupa vale at, maça iste'],
  [sayBlof, 'put KS, put 2H, claim K', 'maça papaz ve kupa 2 at; “2 papaz” de'],
  [
    sayMelds,
    'take 3, add *9H to 2, add TH to 2, discard KS',
    '3 kâğıt dal; joker (kupa 9) ve kupa 10 işle; maça papaz at',
  ],
  [sayMelds, 'take, discard K1', 'yerden al; siyah 1 at'],
  [sayTavla, 'move bar 3, move 13 3, move 13 3', 'kırığı 22’ye gir; 13’ten 10’a (2 pul)'],
  [sayTavla, 'move 6 6, move 20 4', '6’dan topla; 20’den 16’ya'],
  [sayDomino, 'play 5-2 5', '5-2 taşını 5 ucuna koy'],
  [sayDokuzTas, 'place g7, take a1', 'taş koy: g7; taş al: a1'],
])('a turn is put in table words (%#)', (say, moves, words) => {
  expect(
    say(moves.split(', '))
      .map((step) => step.words)
      .join('; '),
  ).toBe(words);
});

test.each(Object.keys(TABLES))(
  'every move of a recorded match of %s has its words',
  { timeout: 60_000 },
  async (game) => {
    const { say, Melds } = await TABLES[game]();
    const lines: string[] = JSON.parse(readFileSync(`../tests/engine/records/${game}-format-1.json`, 'utf8')).record
      .moves;
    const moves = new Set(lines.flatMap((line) => /^\d (?!concede)(.*)/.exec(line)?.[1] ?? []));
    const steps = [...moves].flatMap((move) => say([move]));
    expect(steps.length).toBeGreaterThan(3);
    expect(steps.filter(({ words, melds }) => !words || words.includes('undefined') || (melds && !Melds))).toEqual([]);
  },
);

test('a move marks as many twins as it uses, and the okey for a wild', () => {
  const rack = ['R5', 'R5', 'B1', 'B1', 'Y3'].map((face, key) => ({ key: `${key}`, face, x: 0, y: 0, z: 0, width: 1 }));
  const marked = advising(rack, leavingBy('open R5 R5 | B1 *B1', tiles('Y2')));
  expect(marked.map(({ advised }) => !!advised)).toEqual([true, true, true, false, true]);
});
