import { expect, test } from 'vitest';
import { Geometry } from './geometry';
import { racingPlay, restack, routes, stepped } from './staging';

const step = (start: number, die: number, node: number, hit = false) => {
  return { start, die, node, hit, end: Math.max(0, start - die), move: `move ${start} ${die}` };
};
const twoWays = (hit: boolean) => [[step(13, 6, 1, hit), step(13, 5, 2)], [step(7, 5, 3)], [step(8, 6, 3)], []];
const ends = (tree: ReturnType<typeof twoWays>) => routes(tree, 0, 13).map((route) => route.at(-1)!.end);

test('two routes to one point are a choice only if they differ by a hit', () => {
  expect(ends(twoWays(false))).toEqual([8, 7, 2]);
  expect(ends(twoWays(true))).toEqual([8, 7, 2, 2]);
});

test('a hit sends the other checker to the bar', () => {
  const side = (point: number) => Array.from({ length: 26 }, (_, each) => Number(each === point));
  expect(stepped([side(18), side(13)], 1, [step(13, 6, 0, true)])).toEqual([side(25), side(7)]);
});

test('a race bears off as many as it can', () => {
  const tree = [[step(5, 2, 1), step(5, 5, 2)], [step(3, 5, 3)], [step(2, 2, 3)], []];
  expect(racingPlay(tree, 0).map(({ move }) => move)).toEqual(['move 5 5', 'move 2 2']);
});

test('only the checkers that moved change stacks', () => {
  const before = restack([], [0, 2, 3]);
  expect(restack(before, [1, 2, 2])).toEqual([[4], [0, 1], [2, 3]]);
});

test.each([true, false])('every checker lies on its own point, with home on the right: %s', (right) => {
  const points = Array.from({ length: 26 }, (_, point) => point);
  for (const [width, height] of [
    [510, 352],
    [352, 530],
  ]) {
    const geometry = new Geometry({ x: 4, y: 9, width, height }, right);
    for (const point of points) {
      for (const index of [0, 14]) expect(geometry.pointAt(geometry.spot(true, point, index, 15))).toBe(point);
    }
  }
});
