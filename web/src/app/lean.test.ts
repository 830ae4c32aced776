import { expect, test } from 'vitest';
import type { Snapshot } from '../wire';
import { type Lean, whole } from './lean';

const first = { version: 1, sheet: 'sheet', table: 'table', view: { finished: ['a', 'b'] } } as unknown as Snapshot;

test('what a lean snapshot leaves out is taken from the one before', () => {
  const lean = { version: 2, view: { finished: ['c'] }, kept: { finished: 2 } } as unknown as Lean;
  expect(whole(lean, whole(first))).toEqual({ ...first, version: 2, view: { finished: ['a', 'b', 'c'] } });
});

test('a list of which nothing is kept starts again', () => {
  const lean = { version: 2, table: 'rematch', view: { finished: [] } } as unknown as Lean;
  expect(whole(lean, first)).toEqual({ version: 2, sheet: 'sheet', table: 'rematch', view: { finished: [] } });
});
