import { expect, test } from 'vitest';
import { grown, within } from '../../kit/boxes';
import { share, type Cloth } from './cloth';
import { gridFor, dropZoneOf, rackTable, woodOf } from './layout';
import { differences, groupsOf, heldIn, packed, placed, regridded, shelved, spareSlot, type Rack } from './rack';
import { CARDS, pointsOf, readings, tiles } from './reading';
import { Travel } from './travel';

const UPRIGHT = { width: 360, height: 692, wide: false };
const SIDEWAYS = { width: 690, height: 360, wide: true };

const held = (piece: string) => ({ key: piece, piece });
const rackOf = (text: string, columns = text.length): Rack => ({
  columns,
  slots: [...text].map((each) => (each === '.' ? null : held(each))),
});
const shown = (rack: Rack) => rack.slots.map((each) => each?.piece ?? '.').join('');
const read = (group: string, pieces = tiles('R5')) =>
  readings(pieces, group.split(' ')).map((words) => words.join(' '));

test('a gap or the end of a row parts one group from the next', () => {
  expect(groupsOf(rackOf('ab.cde..', 4)).map(({ length }) => length)).toEqual([2, 1, 2]);
});

test('a piece dropped between two pushes them towards the nearest free slot', () => {
  expect(shown(placed(rackOf('abc..x'), held('x'), 1))).toBe('axbc..');
  expect(shown(placed(rackOf('abc..x'), held('x'), 1, true))).toBe('abxc..');
  expect(shown(placed(rackOf('.abcdx'), held('x'), 1, true))).toBe('axbcd.');
  expect(shown(placed(rackOf('abc.x.', 3), held('x'), 0))).toBe('xbc.a.');
});

test('no piece is ever lost or doubled, however it is moved and the screen is turned', () => {
  let rack = packed([[...'abcdefghijklmnopqrstuv'].map(held)], { columns: 16, rows: 2 });
  for (let step = 1; step < 500; step++) {
    rack = regridded(rack, step % 50 < 25 ? { columns: 16, rows: 2 } : { columns: 10, rows: 4 });
    rack = placed(rack, heldIn(rack)[(step * 7) % 22], (step * step) % rack.slots.length, step % 3 === 0);
    expect(new Set(heldIn(rack).map(({ key }) => key)).size).toBe(22);
    expect(heldIn(rack)).toHaveLength(22);
  }
});

test('a bigger rack moves nothing, and a new piece lands apart from the rest', () => {
  expect(shown(regridded(rackOf('a.b.cd', 3), { columns: 4, rows: 2 }))).toBe('a.b..cd.');
  expect(spareSlot(rackOf('...ab.c.'), [])).toBe(1);
});

test('where every free slot touches a piece, a new one spoils no meld, or else the shortest', () => {
  const rack = rackOf('x.y.abc.defg.');
  const [short, long] = groupsOf(rack).slice(2);
  expect(spareSlot(rack, [short, long])).toBe(1);
  const full = rackOf('.abc.defg.');
  expect(spareSlot(full, groupsOf(full))).toBe(0);
});

test('the cards of one dive lie together', () => {
  const rack = rackOf('...ab..c');
  expect(spareSlot(rack, [], heldIn(rack).slice(-1))).toBe(6);
});

test('of two twins, the one that was played goes', () => {
  const slots = ['one', 'other'].map((key) => ({ key, piece: 'R7' }));
  expect(differences({ columns: 2, slots }, ['R7', 'K1'], ['one'])).toEqual({ gone: [slots[0]], come: ['K1'] });
});

test('groups are read as the server spells them, the most valuable reading first', () => {
  expect(read('R7 F R5')).toEqual(['R5 F R7']);
  expect(read('K9 R6 R9')).toEqual(['R9 *Y9 K9', 'R9 *B9 K9']);
  expect(read('B7 R6 R6')[0]).toBe('B7 *B8 *B9');
  expect([read('R6 F'), read('R6 R6'), read('Y2 Y2')]).toEqual([['F *R6'], ['*R6 *R6'], ['Y2 Y2']]);
  expect(['B12 B13 B1', 'R9 R9 K9', 'R6 B1 B2', 'Y2 Y3'].flatMap((group) => read(group))).toEqual([]);
  expect(read('B12 B13 B1', tiles('R5', true))).toHaveLength(1);
  expect([read('AS 2S 3S', CARDS), pointsOf(CARDS, read('QS JK AS', CARDS)[0].split(' '))]).toEqual([[], 31]);
});

test('a rack gives up only rows that are empty, and never its columns', () => {
  expect(shown(shelved(rackOf('...a.b...', 3), 2))).toBe('...a.b');
  expect(shown(shelved(rackOf('a......bc', 3), 2))).toBe('a...bc');
  expect(shown(shelved(rackOf('a...b...c', 3), 2))).toBe('a...b...c');
  expect(shown(shelved(rackOf('a.b', 3), 2))).toBe('a.b...');
  expect([gridFor(UPRIGHT, 5, 13), gridFor(UPRIGHT, 5, 16)].map(({ columns }) => columns)).toEqual([13, 11]);
});

test('seven pairs and a spare lie apart in the two rows of an upright rack', () => {
  const groups = ['aA', 'bB', 'cC', 'dD', 'eE', 'fF', 'gG', 'h'].map((group) => [...group].map(held));
  expect(shown(packed(groups, gridFor(UPRIGHT, 15)))).toBe('aA.bB.cC.dD' + 'eE.fF.gG.h.');
});

test.each([
  [UPRIGHT, 25],
  [SIDEWAYS, 24],
])('four openings and their lay-offs stay readable on a phone: %o', (stage, least) => {
  const lengths = [3, 4, 3, 5, 3, 3, 4, 3, 6, 3, 3, 4, 2, 2, 2, 2, 2, 4, 3, 5, 3, 4, 3, 4];
  const { cloth } = rackTable(stage, gridFor(stage, 2), { seats: 4, sorters: 2, indicator: true });
  const { size, melds } = share(cloth, 32, lengths, null);
  expect(size.width).toBeGreaterThanOrEqual(least);
  const corners = melds.flatMap((meld) => [meld, { x: meld.x + meld.width, y: meld.y + meld.height }]);
  expect(corners.filter((corner) => !within(grown(cloth, 0.01), corner))).toEqual([]);
});

test.each([UPRIGHT, SIDEWAYS])('a lay-off disturbs no other row, and melds never overlap: %o', (stage) => {
  const { cloth: box } = rackTable(stage, gridFor(stage, 2), { seats: 4, sorters: 2, indicator: true });
  for (const count of [4, 9, 16, 24]) {
    const lengths: number[] = [];
    let cloth = share(box, 32, lengths, null);
    while (lengths.push(3 + Number(lengths.length % 4 === 1)) <= count) cloth = share(box, 32, lengths, null, cloth);
    lengths.pop();
    for (let step = 0; step < count * 0.7; step++) {
      const [number, before]: [number, Cloth] = [(step * 7) % count, cloth];
      lengths[number]++;
      cloth = share(box, 32, lengths, null, before);
      const moved = [...lengths.keys()].filter((each) => cloth.melds[each].x !== before.melds[each].x);
      expect([cloth.size, cloth.rows]).toEqual([before.size, before.rows]);
      expect(before.rows.find((row) => row.includes(number))).toEqual(expect.arrayContaining(moved));
      if (count === 4) expect(moved).toEqual([]);
      for (const row of cloth.rows) {
        const edges = row.map((each) => cloth.melds[each]).flatMap(({ x, width }) => [x, x + width]);
        const all = [box.x - 0.01, ...edges, box.x + box.width + 0.01];
        expect(all).toEqual(all.toSorted((one, other) => one - other));
      }
    }
  }
});

test('a dive does not move the melds under the discards', () => {
  const { cloth: box } = rackTable(UPRIGHT, gridFor(UPRIGHT, 13), { seats: 4, sorters: 1, indicator: false });
  const before = share(box, 35, [3, 3, 4], 14);
  expect(share(box, 35, [3, 3, 4], 2, before).melds).toEqual(before.melds);
});

test('bare cloth parts the rack from the trays above it', () => {
  const layout = rackTable(SIDEWAYS, gridFor(SIDEWAYS, 22), { seats: 4, sorters: 2, indicator: true });
  for (const { y, height } of [layout.corners.bottom, layout.corners.left].map((at) => dropZoneOf(layout, at))) {
    expect(woodOf(layout).y - y - height).toBeGreaterThan(8);
  }
});

test('a piece that goes as its like comes is drawn as the same piece, but not from one deal to the next', () => {
  const travel = new Travel();
  const keys = (deal: number, faces: Record<string, string>) => {
    const all = Object.entries(faces).map(([key, face]) => ({ key, face, x: 0, y: 0, z: 0, width: 1 }));
    return travel.follow(all, tiles('R5'), deal).map(({ key }) => key);
  };
  const [okey, twin, other] = keys(1, { first: 'R6', second: 'K1', third: 'K1' });
  expect(keys(1, { corner: 'K1', third: 'K1', meld: '*B9' })).toEqual([twin, other, okey]);
  expect([okey, twin, other]).not.toContain(keys(2, { third: 'K1' })[0]);
});
