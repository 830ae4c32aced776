import { ring, type Chair, type Layout } from '../../../kit/layout';

/** From one upright seat to the next under it, with room for what the upper one says. */
const APART = 150;

/** The ring of chairs. On a tall screen five or six spread out, since the piles fill its middle. */
export function chairsAt(layout: Layout, seats: number, viewer: number | null): Chair[] {
  const { middle, stage } = layout;
  const chairs = ring(layout, seats, viewer);
  if (seats <= 4 || stage.wide || middle.y - APART < 100) return chairs;
  return chairs.map((chair) => {
    if (!chair.upright) return chair;
    if (chair.y > middle.y) return { ...chair, y: middle.y + (seats === 6 ? 30 : 0) };
    const inwards = seats === 5 ? Math.sign(middle.x - chair.x) * 54 : 0;
    return { ...chair, x: chair.x + inwards, y: middle.y - APART + (seats === 6 ? 14 : -14) };
  });
}
