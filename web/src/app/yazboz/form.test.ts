import { expect, test } from 'vitest';
import type { Question } from '../../wire';
import { askedOf, linesOf, nextOpen, trimmed } from './form';

const question = (key: string, more: Partial<Question> = {}): Question => {
  return {
    key,
    kind: 'number',
    values: [],
    low: 0,
    high: 9,
    default: null,
    total: null,
    whose: [],
    when: {},
    unless: {},
    ...more,
  };
};
const FORM = [
  question('finisher'),
  question('elden', { default: false, when: { finisher: [0, 1] } }),
  ...[0, 1].map((seat) => question(`left.${seat}`, { whose: [seat], unless: { finisher: [seat], elden: [true] } })),
];

test('an answer to a question that is no longer asked hides nothing and is not sent', () => {
  const answers = { finisher: 'nobody', elden: true, 'left.0': 5 };
  expect(trimmed(FORM, answers)).toEqual({ finisher: 'nobody', 'left.0': 5 });
  expect(trimmed(FORM, { ...answers, finisher: 1 })).toEqual({ finisher: 1, elden: true });
});

test('the next question skips those with a default, and comes round to one that was passed over', () => {
  const next = (answers: Record<string, number>, after: string) =>
    nextOpen(askedOf(FORM, answers), answers, after)?.key;
  expect(next({ finisher: 0 }, 'finisher')).toBe('left.1');
  expect(next({ 'left.1': 3 }, 'left.1')).toBe('finisher');
  expect(next({ finisher: 0, 'left.1': 0 }, 'left.1')).toBeUndefined();
});

test('whoever is not asked keeps their column', () => {
  const { cells } = linesOf(FORM, askedOf(FORM, { finisher: 0 })).at(-1)!;
  expect(cells.map(({ question }) => question?.key)).toEqual([undefined, 'left.1']);
});
