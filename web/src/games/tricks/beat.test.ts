import { expect, test } from 'vitest';
import { trickBeat } from './beat';
import type { TrickView } from './trick';

const view = (held: number[], more: object = {}) =>
  ({ hand_sizes: held, tricks: [], trump: null, legal: [], ...more }) as unknown as TrickView;

test('a deal riffles, and a card that is played, drawn or buried sounds once', () => {
  expect(trickBeat(view([0, 0]), view([6, 6], { trump: 'S' }))).toEqual({ sound: 'deal' });
  expect(trickBeat(view([6, 6]), view([5, 6]))).toEqual({ sound: 'card' });
  expect(trickBeat(view([5, 5]), view([6, 6]))).toEqual({ sound: 'card' });
  expect(trickBeat(view([20, 16, 16]), view([16, 16, 16]))).toEqual({ sound: 'card' });
  expect(trickBeat(view([6, 6]), view([6, 6]))).toEqual({});
});

test('a full trick pauses, and so does the naming of trumps for all but the one who named them', () => {
  const named = view([13, 13], { trump: 'H' });
  expect(trickBeat(view([5, 6]), view([5, 5], { tricks: [{}] })).hold).toBeGreaterThan(1000);
  expect(trickBeat(view([13, 13]), named).hold).toBeGreaterThan(1000);
  expect(trickBeat(view([13, 13], { legal: ['trump H'] }), named).hold).toBeUndefined();
});
