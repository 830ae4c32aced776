import { around, type Box } from '../../../kit/boxes';
import type { Stage } from '../../../kit/table';
import type { RackLayout } from '../layout';

/** With no melds to make room for, the stock lies in the very middle. Under it is the `place` where one finishes. */
export function okeyTable({ width, wide }: Stage, usual: RackLayout, count: number): RackLayout & { place: Box } {
  const { seats, corners, piece } = usual;
  const [centre, between] = [width / 2, seats.bottom.y - seats.top.y];
  const y = seats.top.y + between * (wide ? 0.37 : 0.41);
  const apart = piece / 2 + 14;
  const side = wide ? seats.left.y : count === 3 ? (seats.top.y + y) / 2 : y;
  return {
    ...usual,
    seats: {
      ...seats,
      top: { ...seats.top, x: centre },
      left: { ...seats.left, y: side },
      right: { ...seats.right, y: side },
    },
    corners: count === 3 ? { ...corners, right: { ...corners.right, x: centre } } : corners,
    stock: { x: centre - apart, y },
    indicator: { x: centre + apart, y },
    caption: { x: centre + apart, y: y + piece * 0.67 + 14 },
    medallion: { at: { x: centre, y }, width: wide ? between * 0.52 : 176 },
    place: around({ x: centre, y: seats.top.y + between * 0.735 }, 200, 44),
  };
}
