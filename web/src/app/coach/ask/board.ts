/** A tavla position as the asker sees it, and its XGID. The server reads IDs; here one is only written. */
import { BAR, OFF } from '../../../games/boards/tavla/geometry';
import type { TavlaView } from '../../../wire';

const CHECKERS = 15;

export interface Board {
  /** The asker's, then the opponent's: the checkers on each place, counted from its own end. */
  sides: number[][];
  dice: number[];
  /** What the asker must decide. */
  step: 'move' | 'cube' | 'doubled';
  scores: number[];
  target: number;
  cube: number;
  ownsCube: boolean;
  crawford: boolean;
}

export function sideOf(points: Record<number, number>): number[] {
  const side = Array.from({ length: BAR + 1 }, (_, point) => points[point] ?? 0);
  return side.with(OFF, CHECKERS - side.reduce((sum, count) => sum + count));
}

export const START = sideOf({ 24: 2, 13: 5, 8: 3, 6: 5 });

export function newBoard(target: number): Board {
  const cube = { cube: 1, ownsCube: true, crawford: false };
  return { sides: [[...START], [...START]], dice: [3, 1], step: 'move', scores: [0, 0], target, ...cube };
}

export function boardIn(view: TavlaView): Board {
  const ownFirst = <Each>(both: Each[]) => (view.seat ? both.toReversed() : both);
  return {
    sides: ownFirst(view.board),
    dice: view.roll?.dice ?? [3, 1],
    step: view.phase as Board['step'],
    scores: ownFirst(view.scores),
    target: Number(view.options.target),
    cube: view.cube?.value ?? 1,
    ownsCube: view.cube?.owner !== 1 - view.seat!,
    crawford: view.cube?.crawford ?? false,
  };
}

/** Put a checker of a side on one of the asker's points or on the bar, or with no side take one off. */
export function tap({ sides }: Board, point: number, side: number | null): void {
  const places = [point, point === BAR ? BAR : BAR - point];
  const shift = (side: number, count: number) => {
    sides[side][places[side]] += count;
    sides[side][OFF] -= count;
  };
  if (side === null) {
    const there = places.findIndex((place, side) => sides[side][place]);
    if (there >= 0) shift(there, -1);
  } else if (sides[side][OFF]) {
    if (point !== BAR) shift(1 - side, -sides[1 - side][places[1 - side]]);
    shift(side, 1);
  }
}

export function xgid({ sides: [mine, theirs], dice, step, scores, target, cube, ownsCube, crawford }: Board): string {
  const letter = (count: number, first: string) => (count ? String.fromCharCode(first.charCodeAt(0) + count - 1) : '');
  const places = mine.map(
    (count, point) => (point && letter(count, 'A')) || (point < BAR && letter(theirs[BAR - point], 'a')) || '-',
  );
  const roll = { move: [1, dice.join('')], cube: [1, '00'], doubled: [-1, 'D'] }[step];
  const owner = cube > 1 ? (ownsCube ? 1 : -1) : 0;
  return `XGID=${[places.join(''), Math.log2(cube), owner, ...roll, ...scores, Number(crawford), target, 10].join(':')}`;
}
