import type { Point } from '../../../kit/boxes';
import { cardTable, chairAt, places, type Chair, type Layout } from '../../../kit/layout';
import type { Piece } from '../../../kit/pieces';
import type { Stage } from '../../../kit/table';
import type { DostKazigiView } from '../../../wire';
import { promptedAtHand } from '../hands';
import { CORNER_STOCK, heap } from '../piles';

export interface Cloth {
  layout: Layout;
  chairs: Chair[];
  /** Each seat's penalty pile. */
  piles: Point[];
  /** The middle of the row of open cards. */
  open: Point;
  step: number;
  discards: Point;
  card: number;
}

/** Once the open cards are gone, the discards have the middle to themselves. */
export function clothOf(stage: Stage, viewer: number | null, openCards: boolean): Cloth {
  const plain = { ...cardTable(stage, 4), pack: CORNER_STOCK };
  const { middle, seats, hand } = plain;
  const where = places(4, viewer);
  if (stage.wide) {
    // Two penalty piles, the open cards and the discards lie in one row between the side seats.
    const card = Math.min(70, plain.card * 0.8, (seats.right.x - seats.left.x - 160) / 7.1);
    const piles = {
      top: { x: middle.x + 98 + card / 2, y: 10 + card * 0.7 },
      left: { x: seats.left.x + 58 + card / 2, y: seats.left.y },
      right: { x: seats.right.x - 58 - card / 2, y: seats.right.y },
      bottom: { x: seats.bottom.x + 58 + card / 2, y: stage.height - 26 - card * 0.7 },
    };
    return {
      layout: promptedAtHand(plain),
      chairs: where.map((place) => chairAt(plain, place)),
      piles: where.map((place) => piles[place]),
      open: { x: middle.x - card * 0.68, y: middle.y },
      step: card * 0.92,
      discards: openCards ? { x: middle.x + card * 2.05, y: middle.y } : middle,
      card,
    };
  }
  const card = stage.height > 640 ? 58 : 52;
  const [near, far] = [hand.top - 30 - card * 0.7, 70 + card * 0.7];
  const centre = (near + far) / 2 + 4;
  const side = centre - card * 0.7 - 48;
  const piles = {
    top: { x: middle.x, y: far },
    left: { x: 46, y: centre + 10 },
    right: { x: stage.width - 46, y: centre + 10 },
    bottom: { x: middle.x, y: near },
  };
  const chairs = {
    top: chairAt(plain, 'top'),
    left: { ...seats.left, y: side, upright: true },
    right: { ...seats.right, y: side, upright: true },
    bottom: { x: middle.x - 96, y: near + 4, upright: true },
  };
  return {
    layout: { ...plain, middle: { x: middle.x, y: centre }, prompt: { x: middle.x + 104, y: near + 24 } },
    chairs: where.map((place) => chairs[place]),
    piles: where.map((place) => piles[place]),
    open: { x: middle.x, y: centre - card * 0.7 - 6 },
    step: (168 - card) / 3,
    discards: { x: middle.x, y: openCards ? centre + card * 0.7 + 6 : centre },
    card,
  };
}

/** All that lies face up. An open card keeps its place when its neighbours go. */
export function lying(view: DostKazigiView, { piles, open, step, discards, card, chairs }: Cloth): Piece[] {
  const last = view.plays.at(-1);
  return [
    ...view.open_cards.map((face) => {
      const place = view.opened.indexOf(face);
      return { key: face, face, width: card, x: open.x + (place - 1.5) * step, y: open.y, z: 1 + place };
    }),
    ...heap(view.discards, discards, card, last && chairs[last.seat]),
    ...view.piles.flatMap((pile, seat) => heap(pile, piles[seat], card)),
  ];
}
