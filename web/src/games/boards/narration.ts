import { texts } from '../../i18n';
import { received, since, t as kit, type Announcement } from '../../kit/narration';
import type { DokuzTasView, DominoView, Moved, TavlaView } from '../../wire';
import { BAR, OFF } from './tavla/geometry';

export const t = texts({
  threw: ['{high}-{low} attı', 'threw {high}-{low}'],
  gaveUp: ['pes etti', 'gave up'],
  offered: ['pes etmeyi önerdi', 'offered to give up'],
  declined: ['pes önerisini kabul etmedi', 'declined the offer'],
  doubled: ['küp çekti: {value}', 'doubled to {value}'],
  took: ['küpü aldı', 'took the double'],
  dropped: ['küpü almadı', 'dropped the double'],
  stepped: [
    '{start, select, bar {kırığını} other {{start}. hanedeki pulu}} {end, select, off {topladı} other {{end}. haneye oynadı}}{hit, select, true {, kırdı} other {}}',
    '{end, select, off {bore off} other {moved to {end}}} from {start, select, bar {the bar} other {{start}}}{hit, select, true {, hitting} other {}}',
  ],
  laid: ['{tile} koydu', 'laid the {tile}'],
  ends: ['Uçlar: {one} ve {other}', 'The ends are {one} and {other}'],
  placed: ['{end} noktasına taş koydu', 'placed a stone on {end}'],
  slid: ['{start} noktasından {end} noktasına oynadı', 'moved from {start} to {end}'],
  tookStone: ['{point} noktasındaki taşı aldı', 'took the stone on {point}'],
});

/** Points are numbered as on the viewer's own board. A roll is told as it is played: until then it may be unthrown. */
export function narrateTavla(previous: TavlaView, view: TavlaView): Announcement[] {
  const step = (seat: number, { start, end, hit }: Moved): Announcement => {
    const seen = (point: number) => (seat === (view.seat ?? 0) ? point : BAR - point);
    return [seat, t.stepped({ start: start === BAR ? 'bar' : seen(start), end: end === OFF ? 'off' : seen(end), hit })];
  };
  const rolled = view.rolls !== previous.rolls;
  const moved = previous.roll && (rolled ? view.previous : view.roll);
  const steps = moved ? since(previous.roll!.steps, moved.steps).map((each) => step(moved.seat, each)) : [];
  const [asked] = previous.turn;
  if (view.phase === 'scored' && view.offer) return [[Number(view.scores[0] > previous.scores[0]), t.gaveUp()]];
  if (view.phase === 'answer') return [[1 - view.turn[0], t.offered()]];
  if (previous.phase === 'answer') return [[asked, t.declined()]];
  if (view.phase === 'doubled') return [[asked, t.doubled({ value: 2 * view.cube!.value })]];
  if (previous.phase === 'doubled') return [[asked, view.phase === 'scored' ? t.dropped() : t.took()]];
  const begun = moved && !previous.roll!.steps.length && previous.phase === 'move';
  if (!begun || moved.seat === view.seat) return steps;
  const [high, low] = moved.dice;
  return [[moved.seat, t.threw({ high, low })], ...steps];
}

export function narrateDomino(previous: DominoView, view: DominoView): Announcement[] {
  const events = since(previous.events, view.events).flatMap(({ seat, verb, tile }): Announcement[] => {
    if (verb !== 'play') return [[seat, verb === 'draw' ? kit.drew({ count: 1 }) : kit.passed()]];
    const [one, other] = view.ends;
    return [
      [seat, t.laid({ tile: tile! })],
      [null, t.ends({ one, other })],
    ];
  });
  return [...events, ...received(previous.hand, view.hand, String)];
}

export function narrateDokuzTas(previous: DokuzTasView, { last }: DokuzTasView): Announcement[] {
  if (!last) return [];
  const { seat, start, end, taken } = last;
  const move: Announcement[] = previous.taking ? [] : [[seat, start ? t.slid({ start, end }) : t.placed({ end })]];
  return taken ? [...move, [seat, t.tookStone({ point: taken })]] : move;
}
