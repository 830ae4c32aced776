import { expect, test } from 'vitest';
import { newBoard, tap, xgid } from './board';

test('a board is written as the XGID that other programs read', () => {
  const board = newBoard(7);
  expect(xgid(board)).toBe('XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10');
  for (const point of [24, 1]) tap(board, point, null);
  for (const side of [0, 1]) tap(board, 25, side);
  Object.assign(board, { step: 'doubled', cube: 2, ownsCube: false, scores: [1, 4] });
  expect(xgid(board)).toBe('XGID=aa----E-C---eE---c-e----AA:1:-1:-1:D:1:4:0:7:10');
});

test('a side never has a sixteenth checker, and a point never has both sides', () => {
  const board = newBoard(7);
  tap(board, 5, 0);
  expect(board).toEqual(newBoard(7));
  tap(board, 6, null);
  tap(board, 1, 0);
  expect(xgid(board)).toMatch('XGID=-A----D-');
  expect(board.sides.map((side) => side[0])).toEqual([0, 2]);
});
