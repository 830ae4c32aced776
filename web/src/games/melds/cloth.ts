/** How the melds, and Anastra's spread of discards above them, share the cloth. */
import type { Box, Point } from '../../kit/table';
import { TILE_RATIO } from './layout';

/** Below this width pieces take the prompt's line, and are square: it is the width that bounds their figures. */
const ROOMY = 27;
const NARROWEST = 8;
const PROMPT = 32;

export interface Size {
  width: number;
  square: boolean;
}

export interface Cloth {
  size: Size;
  melds: Box[];
  /** With one more spot than there are discards, for the next. */
  spread: { box: Box; spots: Point[] } | null;
  promptAt: Point | null;
}

/** Pieces as large as the box allows. `lengths` are the melds', and `discards` is null where they lie in the corners. */
export function share(box: Box, widest: number, lengths: number[], discards: number | null): Cloth {
  const widths = (from: number, to: number) =>
    Array.from({ length: 2 * (from - to) + 1 }, (_, step) => from - step / 2);
  const sizes = [
    ...widths(widest, ROOMY).map((width) => ({ width, square: false })),
    ...widths(ROOMY + 2, NARROWEST).map((width) => ({ width, square: true })),
  ];
  const size =
    sizes.find((each) => {
      const { spare, overhang } = laidOut(box, each, lengths, discards);
      return overhang <= 0 && spare >= (each.width >= ROOMY ? PROMPT : 0);
    }) ?? sizes.at(-1)!;
  const { melds, spread, spare } = laidOut(box, size, lengths, discards);
  const promptAt = spare >= PROMPT ? { x: box.x + box.width / 2, y: box.y + box.height - PROMPT / 2 } : null;
  return { size, melds, spread, promptAt };
}

/** Each meld goes in the first row that has room. */
function laidOut(box: Box, { width: piece, square }: Size, lengths: number[], discards: number | null) {
  const height = piece * (square ? 1 : TILE_RATIO);
  const [across, down] = square ? [Math.max(6, piece * 0.3), 3] : [piece * 0.4, 7];
  const spread = discards === null ? null : spreadOut(box, piece, height, discards + 1);
  const top = box.y + (spread ? spread.box.height + down + 3 : 0);
  const ends: number[] = [];
  const boxes = lengths.map((length) => {
    const width = length * piece;
    const roomy = ends.findIndex((end) => end + width <= box.width);
    const row = roomy < 0 ? ends.push(0) - 1 : roomy;
    const x = box.x + ends[row];
    ends[row] += width + across;
    return { x, y: top + row * (height + down), width, height };
  });
  const overhang = Math.max(0, ...ends) - across - box.width;
  const melds = boxes.map((meld) => ({ ...meld, x: meld.x - overhang / 2 }));
  return { melds, spread, overhang, spare: box.y + box.height - top - ends.length * (height + down) + down };
}

function spreadOut(box: Box, width: number, height: number, count: number): Cloth['spread'] {
  const columns = Math.floor(box.width / width);
  const left = box.x + (box.width - columns * width) / 2;
  const spots = Array.from({ length: count }, (_, index) => ({
    x: left + ((index % columns) + 0.5) * width,
    y: box.y + (Math.floor(index / columns) + 0.5) * (height + 2),
  }));
  return { box: { ...box, height: Math.ceil(count / columns) * (height + 2) }, spots };
}
