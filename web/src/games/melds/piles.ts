/** The stock and the discards. */
import type { Place } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';
import type { Table } from '../../kit/table';
import type { RackLayout } from './layout';
import type { RackView } from './view';

/** The top of the stock, with any more of it underneath. */
export function stockPieces({ view }: Table<RackView>, layout: RackLayout, top: Partial<Piece>): Piece[] {
  return Array.from({ length: Math.min(3, view.stock) }, (_, depth) => ({
    key: `stock ${view.stock - depth}`,
    face: null,
    x: layout.stock.x + depth * 0.8,
    y: layout.stock.y + depth,
    width: layout.piece,
    z: 9 - depth,
    ...(depth ? {} : top),
  }));
}

/** What another seat has just drawn or taken, on its way there. */
export function fetchedPieces(table: Table<RackView>, layout: RackLayout, where: Place[]): Piece[] {
  const { view, previous } = table;
  const [seat] = view.turn;
  if (previous?.dealt !== view.dealt || seat === undefined || seat === table.seat) return [];
  const going = { ...layout.seats[where[seat]], width: layout.piece, z: 60, gone: true };
  if (previous.stock > view.stock) return [{ ...going, key: `stock ${previous.stock}`, face: null }];
  const before = discardPieces(table, layout, where, previous);
  return before.slice(view.discards.length).map(({ key, face }) => ({ ...going, key, face }));
}

/** Every discard, oldest first, in its thrower's corner. */
export function discardPieces(table: Table<RackView>, layout: RackLayout, where: Place[], view = table.view): Piece[] {
  const seen = table.previous?.discards.length ?? Infinity;
  return view.discards.map(({ seat, piece }, index) => ({
    ...layout.corners[where[seat]],
    key: `discard ${index} ${piece}`,
    face: piece,
    width: layout.piece,
    z: 5,
    from: index >= seen ? layout.seats[where[seat]] : undefined,
  }));
}

/** Only each seat's last three, the lower two askew. `latest` is added to the one that may be taken. */
export function cornerPieces(
  table: Table<RackView>,
  layout: RackLayout,
  where: Place[],
  latest: Partial<Piece>,
): Piece[] {
  const { discards } = table.view;
  return discardPieces(table, layout, where).flatMap((piece, index) => {
    const { seat } = discards[index];
    const depth = discards.slice(index + 1).filter((later) => later.seat === seat).length;
    const angle = depth * (seat % 2 ? 4 : -4);
    return depth > 2 ? [] : [{ ...piece, z: 7 - depth, angle, ...(index === discards.length - 1 && latest) }];
  });
}
