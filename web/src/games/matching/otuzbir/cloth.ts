import { cardTable, ring, type Chair } from '../../../kit/layout';
import type { Piece } from '../../../kit/pieces';
import type { Stage } from '../../../kit/table';
import { promptedAtHand } from '../hands';
import { sideBySide } from '../piles';

/** Where everything lies at a table of 31. The knock is kept well away from both piles. */
export function clothOf(stage: Stage, seats: number, viewer: number | null) {
  const plain = cardTable(stage, 4);
  const { middle, hand } = plain;
  const card = seats > 4 && !stage.wide ? 64 : Math.max(64, plain.card);
  const [stock, pile] = sideBySide({ ...middle, y: middle.y - (stage.wide ? 0 : 12) }, card);
  const row = hand.top - 46;
  const layout = stage.wide
    ? promptedAtHand(plain)
    : { ...plain, seats: { ...plain.seats, bottom: { x: 92, y: row } } };
  const foot = stage.height - 52;
  return {
    layout: { ...layout, pack: stock },
    chairs: ring(layout, seats, viewer),
    card,
    stock,
    pile,
    banner: stage.wide ? { x: stock.x - card / 2 - 78, y: middle.y } : { x: middle.x, y: stock.y + card * 0.7 + 46 },
    total: stage.wide
      ? { x: Math.max(middle.x - hand.card * 2 - 48, plain.seats.bottom.x + 78), y: foot }
      : { x: stage.width - 140, y: row },
    pot: stage.wide ? { x: pile.x + card / 2 + 64, y: middle.y } : { x: stage.width - 38, y: 36 },
    knock: stage.wide ? { x: plain.seats.right.x - 14, y: foot } : { x: stage.width - 56, y: row },
  };
}

/** A hand that is turned up lies over its seat's avatar. */
export function turnedUp(cards: string[], chair: Chair): Piece[] {
  return cards.map((card, index) => ({
    key: card,
    face: card,
    width: 40,
    x: chair.x + (index - (cards.length - 1) / 2) * 23 - (chair.upright ? 0 : 72),
    y: chair.y - (chair.upright ? 29 : 0),
    z: 50 + index,
    from: chair,
    delay: index * 60,
  }));
}
