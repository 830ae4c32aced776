import { texts } from '../../i18n';
import { movesInWords, type Step } from '../../kit/advice';
import { inCase } from './tavla/cases';
import { BAR, OFF } from './tavla/geometry';

export const t = texts({
  step: ['{start} {end}', '{start} to {end}'],
  enter: ['kırığı {end} gir', 'enter on {end}'],
  bearOff: ['{start} topla', 'bear off from {start}'],
  times: ['{step} ({count} pul)', '{step} ({count} checkers)'],
  gele: ['gele: geç', 'gele: pass'],
  accept: ['kabul et', 'accept'],
  decline: ['kabul etme, oyna', 'decline, and play on'],
  cube: [
    '{use, select, double {küp çek} hold {küp çekme, zar at} take {küpü al} other {küpü alma, pas geç}}',
    '{use, select, double {double} hold {don’t double: roll} take {take the double} other {drop the double}}',
  ],
  open: ['{tile} ile aç', 'open with the {tile}'],
  lay: ['{tile} taşını {end} ucuna koy', 'lay the {tile} on the {end}'],
  draw: ['havuzdan çek', 'draw from the pool'],
  pass: ['pas de', 'pass'],
  place: ['taş koy: {point}', 'place a stone on {point}'],
  slide: ['taşını oyna: {start} → {end}', 'move from {start} to {end}'],
  take: ['taş al: {point}', 'take the stone on {point}'],
});

const sayEachStep = movesInWords({
  move(point, die) {
    if (point === 'bar') return t.enter({ end: inCase(BAR - Number(die), 'to') });
    const [start, end] = [inCase(Number(point), 'from'), Number(point) - Number(die)];
    return end > OFF ? t.step({ start, end: inCase(end, 'to') }) : t.bearOff({ start });
  },
  pass: () => t.gele(),
  cube: (use) => t.cube({ use }),
  accept: () => t.accept(),
  decline: () => t.decline(),
});

/** Checkers that go the same way are counted. */
export function sayTavla(moves: string[]): Step[] {
  const all = sayEachStep(moves).map(({ words }) => words);
  return [...new Set(all)].map((step) => {
    const count = all.filter((other) => other === step).length;
    return { words: count > 1 ? t.times({ step, count }) : step };
  });
}

export const sayDomino = movesInWords({
  play: (tile, end) => (end ? t.lay({ tile, end }) : t.open({ tile })),
  draw: () => t.draw(),
  pass: () => t.pass(),
});

export const sayDokuzTas = movesInWords({
  place: (point) => t.place({ point }),
  move: (start, end) => t.slide({ start, end }),
  take: (point) => t.take({ point }),
});
