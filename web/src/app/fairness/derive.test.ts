import { expect, test } from 'vitest';
import { check, commitmentOf, source } from './derive';

const record = {
  game: '',
  seats: 2,
  secret: '00'.repeat(32),
  values: ['ab'.repeat(16)],
  moves: ['chance shuffle QS 7S 8S 9S JS KS TS 6S 5S AS'],
};

test('the documented vector checks out, and not without its value', () => {
  expect(commitmentOf(record.secret)).toBe('66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925');
  expect([check(record), check({ ...record, values: [] })]).toEqual([
    { count: 1, sealed: 1, fault: undefined },
    { count: 1, sealed: 1, fault: 1 },
  ]);
});

test('what a restored salon drew from a new secret is derived from that, and not vouched for', () => {
  const restored = { ...record, secret: '11'.repeat(32), reseeds: [{ draw: 0, secret: record.secret }] };
  expect(check(restored)).toEqual({ count: 1, sealed: 0, fault: undefined });
});

test('a duplicate is derived by deal and draw, and a key out of order is a fault though its dice are right', () => {
  const rolled = (key: number[]) => {
    const below = source(record.secret, [], key.join('.'));
    return `chance roll ${[below(6) + 1, below(6) + 1].sort().reverse().join(' ')}`;
  };
  const fault = (...turns: [number, number, number][]) =>
    check({
      ...record,
      values: [],
      moves: turns.flatMap(([deal, draw, seat]) => [rolled([deal, draw]), `${seat} pass`]),
      draws: turns.map(([deal, draw]) => [deal, draw]),
    }).fault;
  expect(fault([0, 1, 0], [0, 2, 1], [1, 2, 1], [1, 1, 0], [1, 4, 1])).toBeUndefined();
  const conceded = [rolled([0, 1]), '0 pass', rolled([1, 2]), '0 concede mars'];
  const draws = [
    [0, 1],
    [1, 2],
  ] as [number, number][];
  expect(check({ ...record, values: [], moves: conceded, draws }).fault).toBeUndefined();
  expect([fault([0, 1, 0], [0, 3, 1]), fault([0, 1, 0], [1, 2, 0]), fault([0, 1, 0], [2, 1, 0])]).toEqual([3, 3, 3]);
});
