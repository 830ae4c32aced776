/** A second hand in sight: eşli ihaleli's open one, lying before its seat. */
import { band, overlapOf } from '../../kit/boxes';
import { CARD_RATIO, fan, TOWARDS, type Layout, type Place } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';

export interface OpenHand {
  seat: number;
  cards: string[];
}

/** How much of a card's width its corner index takes. */
const INDEX = 0.28;
/** How far the trick moves away from an open hand at the side; half as far on a wide table. */
const ASIDE = 62;

/** Where the hand opposite lies: between these edges, with its cards so wide. */
function strip({ stage: { width, height, wide } }: Layout) {
  if (!wide) return { left: 8, right: width - 8, top: 68, card: height > 640 ? 56 : 44 };
  return { left: width / 2 - 84, right: Math.min(width - 104, width / 2 + 330), top: 8, card: height > 420 ? 60 : 44 };
}

/** The table, with room made for an open hand at this place. */
export function makingRoom(layout: Layout, place: Place): Layout {
  const { stage, seats, middle } = layout;
  if (place === 'bottom') return layout;
  if (place !== 'top') {
    const y = Math.min(seats[place].y, stage.wide ? 170 : 150);
    const raised = { ...layout, seats: { ...seats, left: { ...seats.left, y }, right: { ...seats.right, y } } };
    const x = middle.x - TOWARDS[place].x * (stage.wide ? ASIDE / 2 : ASIDE);
    if (stage.wide) return { ...raised, middle: { ...middle, x } };
    return { ...raised, card: stage.height > 640 ? 58 : 52, middle: { x, y: Math.max(middle.y, y + 90) } };
  }
  const { top, card } = strip(layout);
  const from = top + card * CARD_RATIO + 12;
  const to = stage.wide ? layout.hand.top - 10 : layout.prompt.y - 16;
  const y = (from + to) / 2;
  const moved = stage.wide
    ? { top: { ...seats.top, x: middle.x - 170 } }
    : { left: { ...seats.left, y: from + 50 }, right: { ...seats.right, y: from + 50 } };
  const width = Math.min(stage.wide ? layout.card : 57, (to - from) / 2.9);
  return { ...layout, middle: { ...middle, y }, card: width, seats: { ...seats, ...moved } };
}

/** The same pieces, laid out at a place. They must be sorted by suit. */
export function laidOpen(pieces: Piece[], place: Place, layout: Layout): Piece[] {
  if (place === 'top') return inOneRow(pieces, layout);
  if (place !== 'bottom') return bySuit(pieces, place, layout);
  return fan(layout, pieces.length).map((spot, index) => ({ ...pieces[index], ...spot }));
}

/** Cards that may be played get more of the row, so that a thumb can hit them. */
function inOneRow(pieces: Piece[], layout: Layout): Piece[] {
  const { left, right, top, card } = strip(layout);
  const shares = pieces.slice(0, -1).map(({ look }) => (look === 'dimmed' ? 0.55 : 1));
  const upTo = (index: number) => shares.slice(0, index).reduce((total, share) => total + share, 0);
  const step = Math.min(card * 0.85, (right - left - card) / upTo(shares.length));
  const foot = top + card * CARD_RATIO;
  return pieces.map((piece, index) => ({
    ...piece,
    x: (left + right) / 2 + (upTo(index) - upTo(shares.length) / 2) * step,
    y: (top + foot) / 2 + (piece.look === 'chosen' ? 14 : piece.look === 'playable' ? 5 : 0),
    width: card,
    angle: 0,
    z: 20 + index,
    from: layout.seats.top,
    aim:
      piece.aim &&
      ((at) => {
        const target = piece.aim?.(at);
        return target && { ...target, box: overlapOf(target.box, band(foot + 10)) };
      }),
  }));
}

/** A short row for each suit, a long suit in smaller cards: under the seat, or on a wide table beside it. */
function bySuit(pieces: Piece[], place: 'left' | 'right', layout: Layout): Piece[] {
  const { stage, seats } = layout;
  const centre = stage.width / 2;
  const seat = seats[place];
  const roomy = stage.height > (stage.wide ? 420 : 640);
  const sizes = stage.wide ? (roomy ? [58, 170, 40] : [46, 128, 30]) : roomy ? [52, 140, 38] : [42, 146, 26];
  const [widest, room, drop] = sizes;
  const edge = stage.wide ? Math.abs(seat.x - centre) - 54 : centre - 6;
  const top = stage.wide ? seat.y - drop : seat.y + 62 + widest * 0.7;
  const suits = [...new Set(pieces.map(({ face }) => face![1]))];
  return pieces.map((piece, index) => {
    const row = pieces.filter(({ face }) => face![1] === piece.face![1]);
    const width = Math.min(widest, room / (1 + INDEX * (row.length - 1)));
    const step = Math.min(width * 0.42, (room - width) / Math.max(1, row.length - 1));
    const first = place === 'left' ? centre - edge : centre + edge - width - step * (row.length - 1);
    const x = first + width / 2 + step * row.indexOf(piece);
    return { ...piece, x, y: top + drop * suits.indexOf(piece.face![1]), width, angle: 0, z: 20 + index, from: seat };
  });
}
