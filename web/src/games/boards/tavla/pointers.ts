import type { Point } from '../../../kit/boxes';
import type { Branch } from '../../../wire';
import { BAR, OFF, type Geometry } from './geometry';

/** Where each advised step takes a checker of this side, leaving out those that the player has `tried` already. */
export function pointers(
  geometry: Geometry,
  side: number[],
  advice: string[],
  tried: Branch[],
): { from: Point; to: Point }[] {
  const [counts, done] = [[...side], tried.map(({ move }) => move)];
  const top = (point: number) => geometry.spot(true, point, counts[point] - 1, counts[point]);
  return advice.flatMap((move) => {
    const [verb, point, die] = move.split(' ');
    if (verb !== 'move') return [];
    const start = point === 'bar' ? BAR : Number(point);
    const [end, from] = [Math.max(OFF, start - Number(die)), top(start)];
    counts[start]--;
    counts[end]++;
    if (!done.includes(move)) return [{ from, to: top(end) }];
    done.splice(done.indexOf(move), 1);
    return [];
  });
}
