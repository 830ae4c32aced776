import { expect, test } from 'vitest';
import { extent, fitted, type Laid } from './chain';
import { clothOf } from './cloth';

/** All 28 tiles in one ring, each beginning with the number on which the last one ended. */
const RING = '00112233445566024613503625140';
const TILES = [...RING.slice(1)].map((to, index) => [RING[index], to].sort().reverse().join('-'));
const STAGES = [
  [365, 560],
  [360, 692],
  [690, 360],
].map(([width, height]) => ({ width, height, wide: width > height }));

/** The centre of each half of a tile, with its number. */
function halves({ tile, x, y, angle }: Laid, unit: number) {
  const [dx, dy] = [Math.sin((angle * Math.PI) / 180), -Math.cos((angle * Math.PI) / 180)];
  return [1, -1].map((way, half) => ({
    number: tile[half * 2],
    x: x + (way * dx * unit) / 2,
    y: y + (way * dy * unit) / 2,
  }));
}

function* chains() {
  for (let start = 0; start < 28; start++)
    for (let split = 0; split < 28; split += 3) {
      const around = [...TILES.slice(start + 1), ...TILES.slice(0, start)];
      const arms = [around.slice(0, split), around.slice(split).reverse()];
      yield { first: TILES[start], arms: RING[start + 1] === TILES[start][0] ? arms : arms.reverse() };
    }
}

test.each(STAGES)(
  'any chain of 28 fits a cloth of $width × $height, like touching like and none overlapping',
  (stage) => {
    expect(new Set(TILES).size).toBe(28);
    const { box, most } = clothOf(stage, 4, 0);
    const faults = [];
    for (const chain of chains()) {
      const { laid, unit } = fitted(chain, box, most);
      const boxes = laid.map(extent).map((each) => ({ ...each, width: each.width * unit, height: each.height * unit }));
      const gap = (one: typeof box, other: typeof box, sign: number) => [
        Math.abs(one.x - other.x) - (one.width + sign * other.width) / 2,
        Math.abs(one.y - other.y) - (one.height + sign * other.height) / 2,
      ];
      if (unit < 16) faults.push(`tiles of ${unit}`);
      for (const [index, one] of boxes.entries()) {
        if (Math.max(...gap(box, one, -1)) > 0.01) faults.push(`${laid[index].tile} is off the cloth`);
        if (boxes.slice(0, index).some((other) => Math.max(...gap(one, other, 1)) < -0.01)) faults.push('an overlap');
      }
      for (const tiles of chain.arms)
        for (const [index, tile] of tiles.entries()) {
          const [own, before] = [tile, tiles[index - 1] ?? chain.first].map((name) =>
            halves(
              laid.find((each) => each.tile === name)!,
              unit,
            ),
          );
          const meet = own.some((a) =>
            before.some((b) => a.number === b.number && Math.hypot(a.x - b.x, a.y - b.y) < unit * 1.2),
          );
          if (!meet) faults.push(`${tile} does not meet its neighbour`);
        }
    }
    expect(faults).toEqual([]);
  },
);
