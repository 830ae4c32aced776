import { TOWARDS, tilt, type Layout, type Place } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';
import type { Beat } from '../../kit/table';
import type { KozMacaView, Trick, View } from '../../wire';

export type TrickView = View & Pick<KozMacaView, 'hand' | 'hand_sizes' | 'trick' | 'tricks' | 'taken' | 'dealer'>;

const FULL_TRICK = 1100;

export function trickBeat(previous: TrickView, view: TrickView): Beat {
  const held = ({ hand_sizes }: TrickView) => hand_sizes.reduce((total, size) => total + size);
  if (view.tricks.length > previous.tricks.length) return { sound: 'card', hold: FULL_TRICK };
  if (held(view) > held(previous)) return { sound: 'deal' };
  return view.trick?.cards.length === previous.trick?.cards.length ? {} : { sound: 'card' };
}

export function playerOf(trick: Trick, order: number, seats: number): number {
  return (trick.leader + order) % seats;
}

/** A card lying before the seat that played it. */
export function played(card: string, order: number, place: Place, layout: Layout): Piece {
  const { middle, card: width } = layout;
  return {
    key: card,
    face: card,
    width,
    x: middle.x + TOWARDS[place].x * width * 1.06,
    y: middle.y + TOWARDS[place].y * width * 0.73,
    z: 50 + order,
    angle: tilt(card, 3),
    from: layout.seats[place],
  };
}

/** A trick in the middle; a full one has its winning card marked, and once `gathered` is on its way to the winner. */
export function trickPieces(trick: Trick, places: Place[], layout: Layout, gathered = false): Piece[] {
  return trick.cards.map((card, order) => {
    const seat = playerOf(trick, order, places.length);
    const piece = played(card, order, places[seat], layout);
    if (gathered) return { ...piece, ...layout.seats[places[trick.winner]], width: 30, gone: true, from: undefined };
    return trick.cards.length === places.length && seat === trick.winner ? { ...piece, look: 'marked' } : piece;
  });
}
