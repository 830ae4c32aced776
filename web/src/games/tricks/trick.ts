import { TOWARDS, tilt, type Layout, type Place } from '../../kit/layout';
import { keysOf, type Piece } from '../../kit/pieces';
import type { Table } from '../../kit/table';
import type { KozMacaView, Trick } from '../../wire';

export type TrickView = Omit<KozMacaView, 'phase' | 'bids' | 'sunk'> & { phase: string };

export function playerOf(trick: Trick, order: number, seats: number): number {
  return (trick.leader + order) % seats;
}

/** Whether the last trick is still lying in the middle. */
function lingers({ settled, view, previous }: Table<TrickView>): boolean {
  return !settled && view.tricks.length > (previous?.tricks.length ?? 0);
}

/** The view to count from: a full trick counts for its winner only once it has been gathered in. */
export function gathered<V extends TrickView>(table: Table<V>): V {
  return (lingers(table) && table.previous) || table.view;
}

export function allTricks({ tricks, trick }: TrickView): Trick[] {
  return trick ? [...tricks, trick] : tricks;
}

/** Whether no card has been played in this deal. */
export function beforeTheLead(view: TrickView): boolean {
  return !allTricks(view).length;
}

export function playedBy(view: TrickView, seat: number | null): string[] {
  return allTricks(view).flatMap((trick) =>
    trick.cards.filter((_, order) => playerOf(trick, order, view.seats) === seat),
  );
}

/** The key that a card had in a hand which still holds `kept`. Of twins, it is always the last that leaves. */
export function keyOnLeaving(card: string, kept: string[]): string {
  return keysOf([...kept, card])[kept.length];
}

/** A card lying before the seat that played it. */
export function played(card: string, key: string, order: number, place: Place, layout: Layout): Piece {
  const { middle, card: width } = layout;
  return {
    key,
    face: card,
    width,
    x: middle.x + TOWARDS[place].x * width * 1.06,
    y: middle.y + TOWARDS[place].y * width * 0.73,
    z: 50 + order,
    angle: tilt(card, 3),
    from: layout.seats[place],
  };
}

/**
 * The trick on the table and the one before, which has its winning card marked and then goes to the winner.
 * A card from one of the hands `inSight` keeps its key, and so travels.
 */
export function trickPieces(
  table: Table<TrickView>,
  places: Place[],
  layout: Layout,
  inSight: Map<number | null, string[]>,
): Piece[] {
  const { view } = table;
  return allTricks(view).flatMap((trick, number) => {
    if (number < view.tricks.length - 1) return [];
    return trick.cards.map((card, order) => {
      const seat = playerOf(trick, order, view.seats);
      const hand = inSight.get(seat);
      const key = hand
        ? keyOnLeaving(card, [...hand, ...playedBy(view, seat).slice(number + 1)])
        : `${number} ${order}`;
      const piece = played(card, key, order, places[seat], layout);
      if (trick === view.trick) return piece;
      if (lingers(table)) return seat === trick.winner ? { ...piece, look: 'marked' } : piece;
      return { ...piece, ...layout.seats[places[trick.winner]], width: 30, gone: true, from: undefined };
    });
  });
}
