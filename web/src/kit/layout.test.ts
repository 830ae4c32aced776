import { expect, test } from 'vitest';
import { cardTable, fan, inAlternatingSuits, places, ring, suitBreaks } from './layout';

const STAGES = [
  [360, 560],
  [360, 692],
  [690, 360],
  [924, 540],
].map(([width, height]) => ({ width, height, wide: width > height }));

test('I sit at the bottom, my partner opposite, and the next seat on the side to which play goes', () => {
  expect(places(4, 1)).toEqual(['left', 'bottom', 'right', 'top']);
  expect(places(4, 1, 'left')).toEqual(['right', 'bottom', 'left', 'top']);
  expect(places(2, null)).toEqual(['bottom', 'top']);
});

test('suits alternate in colour, and keep their places when one runs out', () => {
  expect(inAlternatingSuits(['AS', 'AH', 'AD', 'AC'])).toEqual(['AS', 'AH', 'AC', 'AD']);
  expect(inAlternatingSuits(['AS', 'AH', '2H', 'AD'])).toEqual(['AH', '2H', 'AS', 'AD']);
  expect(inAlternatingSuits(['AS', 'AH', 'AD'], ['AS', 'AH', 'AD', 'AC'])).toEqual(['AS', 'AH', 'AD']);
});

test.each(STAGES)('every card of a hand is on a cloth of $width × $height, with a thumb of it showing', (stage) => {
  const layout = cardTable(stage, 13);
  for (let count = 1; count <= 13; count++) {
    const spots = fan(layout, count);
    expect(spots).toHaveLength(count);
    for (const [index, { x }] of spots.entries()) {
      expect(Math.min(x, stage.width - x)).toBeGreaterThan(layout.hand.card / 2);
      if (index && x > spots[index - 1].x) expect(x - spots[index - 1].x).toBeGreaterThanOrEqual(34);
    }
  }
});

test('two rows part between two suits, unless one row would then be cramped', () => {
  const upperRow = (suits: string) => {
    const cards = [...suits].map((suit) => `2${suit}`);
    const spots = fan(cardTable(STAGES[1], 13), cards.length, suitBreaks(cards));
    return suits.slice(0, spots.filter(({ y }) => y === spots[0].y).length);
  };
  expect(upperRow('SSHHHCCCCDDDD')).toBe('SSHHH');
  expect(upperRow('SSHHHHHHHHCCD')).toBe('SSHHHHH');
});

test.each(STAGES)('a hand of 40 is on a cloth of $width × $height, with every index showing', (stage) => {
  const layout = cardTable(stage, 40);
  const spots = fan(layout, 40);
  for (const [index, { x, y }] of spots.entries()) {
    expect(Math.min(x, stage.width - x, stage.height - y)).toBeGreaterThan(layout.hand.card / 2);
    if (index && x > spots[index - 1].x) expect(x - spots[index - 1].x).toBeGreaterThanOrEqual(26);
  }
});

test.each(STAGES)('up to six seats go round to the left on a cloth of $width × $height, and none touch', (stage) => {
  for (let seats = 2; seats <= 6; seats++) {
    const chairs = ring(cardTable(stage, 4), seats, 1);
    expect(Math.max(...chairs.map(({ y }) => y))).toBe(chairs[1].y);
    expect(chairs[2 % seats].x).toBeLessThanOrEqual(chairs[0].x);
    const half = chairs.map(({ upright }) => (upright ? { x: 43, y: 47 } : { x: 104, y: 24 }));
    for (const [one, { x, y }] of chairs.entries())
      for (const [other, chair] of chairs.slice(0, one).entries()) {
        const gaps = [
          Math.abs(x - chair.x) - half[one].x - half[other].x,
          Math.abs(y - chair.y) - half[one].y - half[other].y,
        ];
        expect(Math.max(...gaps)).toBeGreaterThan(0);
      }
  }
});
