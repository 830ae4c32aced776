/** Trying a turn out on the tree of full plays that the server sends. */
import type { Branch, Moved } from '../../../wire';
import { BAR, OFF } from './geometry';

export type Tree = Branch[][];

/** The board after some steps of one seat. */
export function stepped(board: number[][], seat: number, steps: Moved[]): number[][] {
  const after = board.map((side) => [...side]);
  for (const { start, end, hit } of steps) {
    after[seat][start]--;
    after[seat][end]++;
    if (hit) [after[1 - seat][BAR - end], after[1 - seat][BAR]] = [0, after[1 - seat][BAR] + 1];
  }
  return after;
}

/** Every way for one checker to go on from `start`, shortest first. Of those that end alike and hit alike, one is kept. */
export function routes(tree: Tree, node: number, start: number): Branch[][] {
  const onward = (node: number, start: number) => tree[node].filter((branch) => branch.start === start);
  const found = onward(node, start).map((branch) => [branch]);
  for (const route of found) {
    const last = route.at(-1)!;
    found.push(...onward(last.node, last.end).map((branch) => [...route, branch]));
  }
  const outcome = (route: Branch[]) => `${route.at(-1)!.end} ${route.filter(({ hit }) => hit).map(({ end }) => end)}`;
  const thrifty = found.toSorted((one, other) => one.length - other.length || one[0].die - other[0].die);
  return thrifty.filter((route, index) => thrifty.findIndex((each) => outcome(each) === outcome(route)) === index);
}

/** The rest of a turn in a race: bear off what can be, and otherwise bring the stragglers home with no pip wasted. */
export function racingPlay(tree: Tree, node: number): Branch[] {
  const worth = ({ start, end }: Branch) => (end === OFF ? 1000 : start > 6 && end <= 6 ? 100 + end : start);
  const total = (play: Branch[]) => play.reduce((sum, branch) => sum + worth(branch), 0);
  const best = new Map<number, Branch[]>();
  const from = (node: number): Branch[] => {
    if (!best.has(node)) {
      const plays = tree[node].map((branch) => [branch, ...from(branch.node)]);
      best.set(node, plays.sort((one, other) => total(other) - total(one))[0] ?? []);
    }
    return best.get(node)!;
  };
  return from(node);
}

/** Give one side's checkers lasting numbers, by point, so that those that moved can be seen to travel. */
export function restack(stacks: number[][], counts: number[]): number[][] {
  const lifted = stacks.length ? stacks.flatMap((stack, point) => stack.slice(counts[point])) : [...Array(15).keys()];
  return counts.map((count, point) => {
    const stayed = stacks[point]?.slice(0, count) ?? [];
    return [...stayed, ...lifted.splice(0, count - stayed.length)];
  });
}
