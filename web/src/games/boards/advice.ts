import { texts } from '../../i18n';
import { sayer, type Step } from '../../kit/advice';
import { settings } from '../../kit/settings.svelte';
import { BAR, OFF } from './tavla/geometry';

export const t = texts({
  step: ['{start} {end}', '{start} to {end}'],
  enter: ['kırığı {end} gir', 'enter on {end}'],
  bearOff: ['{start} topla', 'bear off from {start}'],
  times: ['{step} ({count} pul)', '{step} ({count} checkers)'],
  gele: ['gele: geç', 'gele: pass'],
  accept: ['kabul et', 'accept'],
  decline: ['kabul etme, oyna', 'decline, and play on'],
  open: ['{tile} ile aç', 'open with the {tile}'],
  lay: ['{tile} taşını {end} ucuna koy', 'lay the {tile} on the {end}'],
  draw: ['havuzdan çek', 'draw from the pool'],
  pass: ['pas de', 'pass'],
  place: ['taş koy: {point}', 'place a stone on {point}'],
  slide: ['taşını oyna: {start} → {end}', 'move from {start} to {end}'],
  take: ['taş al: {point}', 'take the stone on {point}'],
});

/** Turkish endings follow the last word of the number: by that word, those of "from" and "to". */
const ENDINGS: Record<number, string> = {
  1: 'den e',
  2: 'den ye',
  3: 'ten e',
  4: 'ten e',
  5: 'ten e',
  6: 'dan ya',
  7: 'den ye',
  8: 'den e',
  9: 'dan a',
  10: 'dan a',
  20: 'den ye',
};

function inCase(point: number, to: boolean): string {
  return settings.language === 'tr' ? `${point}’${ENDINGS[point % 10 || point].split(' ')[Number(to)]}` : `${point}`;
}

const sayEachStep = sayer({
  move(point, die) {
    if (point === 'bar') return t.enter({ end: inCase(BAR - Number(die), true) });
    const [start, end] = [inCase(Number(point), false), Number(point) - Number(die)];
    return end > OFF ? t.step({ start, end: inCase(end, true) }) : t.bearOff({ start });
  },
  pass: () => t.gele(),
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

export const sayDomino = sayer({
  play: (tile, end) => (end ? t.lay({ tile, end }) : t.open({ tile })),
  draw: () => t.draw(),
  pass: () => t.pass(),
});

export const sayDokuzTas = sayer({
  place: (point) => t.place({ point }),
  move: (start, end) => t.slide({ start, end }),
  take: (point) => t.take({ point }),
});
