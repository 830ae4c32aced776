/** The stock and the discards. */
import { tilt, type Place } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';
import type { Box, Point, Table } from '../../kit/table';
import { TILE_RATIO, type RackLayout } from './layout';
import type { RackView } from './view';

/** The top of the stock, with any more of it underneath; and a piece on its way to another seat that has just drawn. */
export function stockPieces(table: Table<RackView>, layout: RackLayout, where: Place[], top: Partial<Piece>): Piece[] {
  const { view, previous } = table;
  const back = { ...layout.stock, face: null, width: layout.piece };
  const stack = Array.from({ length: Math.min(3, view.stock) }, (_, depth): Piece => {
    return {
      ...back,
      x: back.x + 2 * depth,
      y: back.y + depth,
      key: `stock ${view.stock - depth}`,
      z: 9 - depth,
      ...(depth ? {} : top),
    };
  });
  const [seat] = view.turn;
  if (previous?.stock !== view.stock + 1 || seat === table.seat) return stack;
  return [...stack, { ...back, ...layout.seats[where[seat]], key: `stock ${view.stock + 1}`, z: 60, gone: true }];
}

/** Each seat's last three discards, in its corner. `latest` is added to the one that may be taken. */
export function cornerPieces(
  table: Table<RackView>,
  layout: RackLayout,
  where: Place[],
  latest: Partial<Piece>,
): Piece[] {
  const { discards, dealt } = table.view;
  return where.flatMap((place, seat) => {
    const own = discards.flatMap((discard, index) => (discard.seat === seat ? [{ ...discard, index }] : []));
    return own.slice(-3).map(({ piece, index }, order, { length }) => ({
      ...layout.corners[place],
      key: `discard ${dealt} ${index} ${piece}`,
      face: piece,
      width: layout.piece,
      z: 5 + order,
      angle: order === length - 1 ? 0 : tilt(`${index % 10}${seat}`, 5) + (order % 2 ? 9 : -9),
      from: seat === table.seat ? undefined : layout.seats[place],
      ...(index === discards.length - 1 ? latest : {}),
    }));
  });
}

/** The places of a pile that is spread out so that every card shows, with one more for the next. */
export function spread(count: number, box: Box): { width: number; spots: Point[]; height: number } {
  for (let width = 30; ; width--) {
    const columns = Math.floor(box.width / width);
    const height = Math.ceil((count + 1) / columns) * (width * TILE_RATIO + 2);
    if (height > box.height && width > 12) continue;
    const spots = Array.from({ length: count + 1 }, (_, index) => ({
      x: box.x + ((index % columns) + 0.5) * width,
      y: box.y + (Math.floor(index / columns) + 0.5) * (width * TILE_RATIO + 2),
    }));
    return { width: width - 1, spots, height };
  }
}
