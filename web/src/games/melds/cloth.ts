/** How the melds, and Anastra's spread of discards above them, share the cloth. */
import type { Box, Point } from '../../kit/boxes';
import { TILE_RATIO } from './layout';

/** Below this width pieces take the prompt's line, and are square: it is the width that bounds their figures. */
const ROOMY = 27;
const NARROWEST = 8;
const PROMPT = 32;
/** To what share of their width the pieces of a row may be narrowed. */
const TIGHTEST = { layOff: 0.7, newMeld: 0.92 };
/** When a meld is laid, all move if their pieces could be so many times as wide. */
const WORTH_MOVING = 1.15;

export interface Size {
  width: number;
  square: boolean;
}

export interface Cloth {
  box: Box;
  size: Size;
  melds: Box[];
  /** The numbers of the melds in each row, from the left. */
  rows: number[][];
  /** With one more spot than there are discards, for the next. */
  spread: { box: Box; spots: Point[] } | null;
  promptAt: Point | null;
}

/**
 * Pieces as large as the box allows. `lengths` are the melds', and `discards` is null where they lie in the corners.
 *
 * Melds keep the places that they had `before`. One that grows takes the room beside it, then nudges its neighbours, and
 * then narrows its row, but never disturbs another row. All are laid out anew only when that no longer serves.
 */
export function share(box: Box, widest: number, lengths: number[], discards: number | null, before?: Cloth): Cloth {
  const widths = (from: number, to: number) =>
    Array.from({ length: 2 * (from - to) + 1 }, (_, step) => from - step / 2);
  const sizes = [
    ...widths(widest, ROOMY).map((width) => ({ width, square: false })),
    ...widths(ROOMY + 2, NARROWEST).map((width) => ({ width, square: true })),
  ];
  const anew = () => {
    const size = sizes.find((each) => laidOut(box, each, lengths, discards).fits) ?? sizes.at(-1)!;
    return laidOut(box, size, lengths, discards).cloth;
  };
  if (!lengths.length || !before?.melds.length || before.box.width !== box.width) return anew();
  const { cloth, fits } = laidOut(box, before.size, lengths, discards, before);
  if (!fits) return anew();
  const larger = lengths.length === before.melds.length ? cloth : anew();
  return larger.size.width > cloth.size.width * WORTH_MOVING ? larger : cloth;
}

function laidOut(box: Box, size: Size, lengths: number[], discards: number | null, before?: Cloth) {
  const { width: piece, square } = size;
  const height = piece * (square ? 1 : TILE_RATIO);
  const [across, down] = square ? [Math.max(6, piece * 0.3), 3] : [piece * 0.4, 7];
  const spread = discards === null ? null : spreadOut(box, piece, height, discards + 1, before?.spread?.box.height);
  const top = box.y + (spread ? spread.box.height + down + 3 : 0);
  const spareUnder = (rows: number) => box.y + box.height - top - rows * (height + down) + down;
  const hasRoomFor = (rows: number) => spareUnder(rows) >= (piece >= ROOMY ? PROMPT : 0);
  /** The share of their width that pieces could have in this row, if each meld had so many more. */
  const slack = (row: number[], more = 0) =>
    (box.width - (row.length - 1) * across) / row.reduce((width, each) => width + (lengths[each] + more) * piece, 0);

  const rows = before?.rows.map((row) => row.filter((number) => number < lengths.length)) ?? [];
  let fits = rows.every((row) => slack(row) >= TIGHTEST.layOff);
  for (let number = before?.melds.length ?? 0; number < lengths.length; number++) {
    let row = rows.find((each) => slack([...each, number], 1) >= 1);
    if (!row && (!rows.length || hasRoomFor(rows.length + 1))) rows.push((row = []));
    row ??= rows.toSorted((one, other) => slack([...other, number]) - slack([...one, number]))[0];
    row.push(number);
    fits &&= slack(row) >= (before ? TIGHTEST.newMeld : 1);
  }

  const melds: Box[] = [];
  for (const [index, row] of rows.entries()) {
    const narrowed = piece * Math.min(1, slack(row));
    let edge = box.x;
    for (const number of row) {
      const x = Math.max(edge, before?.melds[number]?.x ?? (number === row[0] ? edge : edge + piece));
      melds[number] = { x, y: top + index * (height + down), width: lengths[number] * narrowed, height };
      edge = x + melds[number].width + across;
    }
    edge = box.x + box.width;
    for (const meld of row.map((number) => melds[number]).reverse()) {
      meld.x = Math.min(meld.x, edge - meld.width);
      edge = meld.x - across;
    }
  }
  const promptAt =
    spareUnder(rows.length) >= PROMPT ? { x: box.x + box.width / 2, y: box.y + box.height - PROMPT / 2 } : null;
  return { cloth: { box, size, melds, rows, spread, promptAt }, fits: fits && hasRoomFor(rows.length) };
}

/** It stays as `tall` as it has been, so that a dive does not move the melds under it. */
function spreadOut(box: Box, width: number, height: number, count: number, tall = 0): Cloth['spread'] {
  const columns = Math.floor(box.width / width);
  const left = box.x + (box.width - columns * width) / 2;
  const spots = Array.from({ length: count }, (_, index) => ({
    x: left + ((index % columns) + 0.5) * width,
    y: box.y + (Math.floor(index / columns) + 0.5) * (height + 2),
  }));
  return { box: { ...box, height: Math.max(tall, Math.ceil(count / columns) * (height + 2)) }, spots };
}
