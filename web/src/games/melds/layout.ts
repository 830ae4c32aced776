import type { Place } from '../../kit/layout';
import type { Box, Point, Stage } from '../../kit/table';
import type { Grid } from './rack';

export const TILE_RATIO = 1.34;

export interface RackLayout {
  wide: boolean;
  grid: Grid;
  /** The slots, without the wood around them. */
  rack: Box;
  seats: Record<Place, Point>;
  /** Each seat's pile, on its right. */
  corners: Record<Place, Point>;
  stock: Point;
  /** The width of a piece in a corner or the stock. */
  piece: number;
  /** Where melds are laid. */
  cloth: Box;
  bar: Box;
  sorters: [Point, Point];
}

/** For hands of up to so many pieces, columns and rows enough for the gaps between them too. */
const GRIDS = {
  wide: [
    [24, 16, 2],
    [34, 21, 2],
    [Infinity, 24, 3],
  ],
  tall: [
    [16, 9, 3],
    [30, 10, 4],
    [48, 12, 5],
    [Infinity, 13, 6],
  ],
  short: [
    [16, 9, 3],
    [24, 11, 3],
    [40, 13, 4],
    [Infinity, 15, 5],
  ],
};

export function rackTable({ width, height, wide }: Stage, count: number): RackLayout {
  const [, columns, rows] = GRIDS[wide ? 'wide' : height > 640 ? 'tall' : 'short'].find(([most]) => count <= most)!;
  const grid = { columns, rows };
  const pitch = Math.min(48, (width - (wide ? 116 : 16)) / grid.columns);
  const tall = grid.rows * (pitch * TILE_RATIO + 3);
  const rack = {
    x: (width - pitch * grid.columns) / 2,
    y: height - tall - 7,
    width: pitch * grid.columns,
    height: tall,
  };
  const foot = rack.y - 5;
  const centre = width / 2;
  if (wide) {
    const [left, right, side] = [48, width - 48, foot / 2 + 2];
    const edge = height > 420 ? 46 : 30;
    const barWidth = Math.min(380, width - 360);
    return {
      wide,
      grid,
      rack,
      seats: {
        bottom: { x: 190, y: foot - 26 },
        right: { x: right, y: side },
        top: { x: centre - 60, y: edge - 2 },
        left: { x: left, y: side },
      },
      corners: {
        bottom: { x: right, y: foot - edge },
        right: { x: right, y: edge },
        top: { x: left, y: edge },
        left: { x: left, y: foot - edge },
      },
      stock: { x: centre + 100, y: edge - 2 },
      piece: height > 420 ? 42 : 35,
      cloth: { x: 98, y: 2 * edge - 4, width: width - 196, height: foot - 2 * edge - 50 },
      bar: { x: width - 92 - barWidth, y: foot - 46, width: barWidth, height: 42 },
      sorters: [rack.x - 31, width - rack.x + 31].map((x) => ({ x, y: rack.y + tall / 2 })) as [Point, Point],
    };
  }
  const own = foot - 76;
  return {
    wide,
    grid,
    rack,
    seats: {
      bottom: { x: centre, y: own },
      right: { x: width - 48, y: 106 },
      top: { x: centre, y: 30 },
      left: { x: 48, y: 106 },
    },
    corners: {
      bottom: { x: width - 26, y: own },
      right: { x: width - 30, y: 30 },
      top: { x: 30, y: 30 },
      left: { x: 26, y: own },
    },
    stock: { x: centre - 24, y: 100 },
    piece: 35,
    cloth: { x: 6, y: 158, width: width - 12, height: own - 186 },
    bar: { x: 8, y: foot - 46, width: width - 16, height: 42 },
    sorters: [74, width - 74].map((x) => ({ x, y: own })) as [Point, Point],
  };
}

export function slotAt({ rack, grid }: RackLayout, slot: number): Point & { width: number } {
  const [across, down] = [rack.width / grid.columns, rack.height / grid.rows];
  const [column, row] = [slot % grid.columns, Math.floor(slot / grid.columns)];
  return { x: rack.x + (column + 0.5) * across, y: rack.y + (row + 0.5) * down - 2, width: across - 1.5 };
}

/** The slot under a point, and whether the point is in its right half. */
export function slotUnder({ rack, grid }: RackLayout, at: Point): { slot: number; after: boolean } | null {
  if (at.y < rack.y - 6) return null;
  const across = Math.min(Math.max(((at.x - rack.x) / rack.width) * grid.columns, 0), grid.columns - 0.01);
  const row = Math.min(Math.max(Math.floor(((at.y - rack.y) / rack.height) * grid.rows), 0), grid.rows - 1);
  return { slot: row * grid.columns + Math.floor(across), after: across % 1 > 0.5 };
}

export function within(box: Box, at: Point, margin = 0): boolean {
  return Math.max(box.x - at.x, at.x - box.x - box.width, box.y - at.y, at.y - box.y - box.height) <= margin;
}

/** Rows of melds, with pieces as wide as the box allows. Each goes in the first row that has room. */
export function flow(lengths: number[], box: Box, widest: number): { piece: number; boxes: Box[]; spare: number } {
  for (let piece = widest; ; piece -= 0.5) {
    const [height, gap] = [piece * TILE_RATIO, Math.max(7, piece * 0.45)];
    const ends: number[] = [];
    const boxes = lengths.map((length) => {
      const width = length * piece;
      const roomy = ends.findIndex((end) => end + width <= box.width);
      const row = roomy < 0 ? ends.push(0) - 1 : roomy;
      ends[row] += width + gap;
      return { x: box.x + ends[row] - width - gap, y: box.y + row * (height + 6), width, height };
    });
    const spare = box.height - ends.length * (height + 6) + 3;
    const reach = Math.max(0, ...ends) - gap;
    if (piece <= 8 || (spare >= 0 && reach <= box.width)) {
      return { piece, spare, boxes: boxes.map((each) => ({ ...each, x: each.x + (box.width - reach) / 2 })) };
    }
  }
}
