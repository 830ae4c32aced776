/** Where the seats, the middle and the hand lie on a card table. */
import type { Point } from './boxes';
import type { Stage } from './table';

export const CARD_RATIO = 1.4;
/** A strip of card narrower than this is hard to hit with a thumb. */
const THUMB = 34;
/** How much of a card shows above the next row, in card widths. */
const ROW = 0.78;

export type Place = 'bottom' | 'right' | 'top' | 'left';

const TO_THE_RIGHT: Record<number, Place[]> = {
  2: ['bottom', 'top'],
  3: ['bottom', 'right', 'left'],
  4: ['bottom', 'right', 'top', 'left'],
};

/** Each seat's place, with the viewer (or for a spectator seat 0) at the bottom. */
export function places(seats: number, viewer: number | null, play: 'right' | 'left' = 'right'): Place[] {
  const sign = play === 'right' ? 1 : -1;
  return Array.from(
    { length: seats },
    (_, seat) => TO_THE_RIGHT[seats][(sign * (seat - (viewer ?? 0)) + seats) % seats],
  );
}

/** From the middle of the table towards each place. */
export const TOWARDS: Record<Place, Point> = {
  bottom: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
  top: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
};

export interface Layout {
  stage: Stage;
  seats: Record<Place, Point>;
  middle: Point;
  /** The width of a card in the middle. */
  card: number;
  /** Where the turn is announced. */
  prompt: Point;
  /** Where cards come into the hand from, if not from the middle. */
  pack?: Point;
  /** The foot of a panel of buttons. */
  panel: number;
  hand: { left: number; right: number; top: number; card: number; rows: number };
}

/** `most` is the largest hand that the game deals. */
export function cardTable(stage: Stage, most: number): Layout {
  const { width, height, wide } = stage;
  const centre = width / 2;
  if (wide) {
    const rows = most > 20 ? 2 : 1;
    const card = Math.min(92, height * 0.19) * (rows > 1 ? 0.8 : 1);
    const top = height - card * ((height < 420 ? 1.15 : CARD_RATIO) + (rows - 1) * ROW) - 8;
    const middle = { x: centre, y: (top + 50) / 2 };
    const side = Math.min(centre - 56, 400);
    return {
      stage,
      seats: {
        bottom: { x: centre - side, y: height - 60 },
        right: { x: centre + side, y: middle.y - 24 },
        top: { x: centre, y: 32 },
        left: { x: centre - side, y: middle.y - 24 },
      },
      middle,
      card: Math.min(88, (top - 76) / 2.95),
      prompt: { x: centre - side + 142, y: top - 32 },
      panel: Math.min(top - 22, middle.y + 90),
      hand: { left: centre - side + 56, right: centre + side + 46, top, card, rows },
    };
  }
  const rows = most > 20 ? 4 : most > 8 ? 2 : 1;
  const card = { 1: 82, 2: 74, 4: 54 }[rows];
  const top = height - card * (CARD_RATIO + (rows - 1) * ROW) - 12;
  const middle = { x: centre, y: (top - 20) / 2 + (top > 480 ? 14 : 0) };
  // On a tall screen the side seats move up, which leaves the middle the whole width.
  const side = Math.max(116, middle.y - 112);
  return {
    stage,
    seats: {
      bottom: { x: centre, y: top - 46 },
      right: { x: width - 46, y: side },
      top: { x: centre, y: 36 },
      left: { x: 46, y: side },
    },
    middle,
    card: middle.y - side > 104 ? 74 : 57,
    prompt: { x: centre, y: top - 92 },
    panel: top - 78,
    hand: { left: 8, right: width - 8, top, card, rows },
  };
}

/** Where a seat is drawn, and whether its name is under its avatar or beside it. */
export interface Chair extends Point {
  upright: boolean;
}

export function chairAt(layout: Layout, place: Place): Chair {
  const upright = place === 'left' || place === 'right' || (place === 'bottom' && layout.stage.wide);
  return { ...layout.seats[place], upright };
}

/** The chairs of two to six seats, with the viewer at the bottom and play going to the left. */
export function ring(layout: Layout, seats: number, viewer: number | null): Chair[] {
  if (seats <= 4) return places(seats, viewer, 'left').map((place) => chairAt(layout, place));
  const [bottom, left, top, right] = places(4, 0, 'left').map((place) => chairAt(layout, place));
  const reach = (right.x - top.x) * (seats === 5 ? 0.42 : 0.74);
  const lower = Math.max(left.y + 112, layout.middle.y + 20);
  const between = seats === 6 ? [top] : [];
  const others = layout.stage.wide
    ? [left, { ...top, x: top.x - reach }, ...between, { ...top, x: top.x + reach }, right]
    : [{ ...left, y: lower }, left, ...between, right, { ...right, y: lower }];
  return Array.from({ length: seats }, (_, seat) => [bottom, ...others][(seat - (viewer ?? 0) + seats) % seats]);
}

/**
 * The centre and tilt of each card in the hand: one fan, or more rows when one would be cramped and there is room.
 * Two rows part at one of the `breaks`, the indices at which a new suit begins, if neither is then too long.
 */
export function fan(layout: Layout, count: number, breaks: number[] = []): (Point & { angle: number })[] {
  const { left, right, top, card, rows } = layout.hand;
  const room = right - left - card;
  const height = card * CARD_RATIO;
  const used = Math.min(rows, Math.ceil(count / (Math.floor(room / THUMB) + 1)));
  const lengths = rowLengths(count, used, breaks, Math.round(room / THUMB) + 1);
  const first = top + height / 2 + ((rows - used) * card * ROW) / 2;
  const bend = used > 1 ? 0 : layout.stage.wide ? 2.5 : 1.5;
  return lengths.flatMap((cards, row) => {
    const step = Math.min(card * 0.95, room / Math.max(1, cards - 1));
    const half = (step * (cards - 1) + card) / 2;
    const centre = Math.max(layout.stage.width / 2, left + half);
    return Array.from({ length: cards }, (_, index) => {
      const offset = (index - (cards - 1) / 2) * step;
      const along = offset / (room / 2);
      return { x: centre + offset, y: first + row * card * ROW + along ** 2 * 2.5 * bend, angle: along * bend };
    });
  });
}

function rowLengths(count: number, rows: number, breaks: number[], longest: number): number[] {
  const longer = (at: number) => Math.max(at, count - at);
  const [best] = breaks.filter((at) => longer(at) <= longest).sort((one, other) => longer(one) - longer(other));
  if (rows === 2 && best) return [best, count - best];
  const upTo = (row: number) => Math.ceil((count * row) / rows);
  return Array.from({ length: rows }, (_, row) => upTo(row + 1) - upTo(row));
}

/** The index of each card that is of another suit than the one before it. */
export function suitBreaks(cards: string[]): number[] {
  return [...cards.keys()].filter((index) => index && cards[index][1] !== cards[index - 1][1]);
}

/** By suit in alternating colours, as far as the suits held allow; the order within a suit is kept. */
export function inAlternatingSuits(hand: string[], dealt: string[] = hand): string[] {
  const held = (suits: string) => [...suits].filter((suit) => dealt.some((card) => card[1] === suit));
  const [first, second] = [held('SC'), held('HD')].sort((one, other) => other.length - one.length);
  const order = first.flatMap((suit, index) => [suit, second[index]]);
  return hand.toSorted((one, other) => order.indexOf(one[1]) - order.indexOf(other[1]));
}

/** A small tilt that is always the same for the same card, as if it had been thrown by hand. */
export function tilt(card: string, most: number): number {
  return (((card.charCodeAt(0) * 7 + card.charCodeAt(1) * 13) % 11) / 5 - 1) * most;
}
