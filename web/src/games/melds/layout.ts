/** Where the seats, the piles and the rack lie. */
import { around, centreOf, grown, type Box, type Point } from '../../kit/boxes';
import type { Place } from '../../kit/layout';
import type { Stage } from '../../kit/table';
import type { Grid } from './rack';

export const TILE_RATIO = 1.34;
const WIDEST_SLOT = 48;
/** The wood that shows around the slots. */
export const RIM = 6;
const SORTER = 46;
const BAR = 44;
const GAP = 6;
/** Bare cloth between the rack and a tray above it, so that a piece that just misses the one is not played on the other. */
const CLEAR = 10;

export interface RackLayout {
  grid: Grid;
  /** The slots, without the wood around them. */
  rack: Box;
  seats: Record<Place, Point>;
  /** Each seat's pile, on its right. */
  corners: Record<Place, Point>;
  stock: Point;
  /** The indicator, and its name. */
  indicator: Point;
  caption: Point;
  medallion: { at: Point; width: number };
  /** The width of a piece in a corner or the stock. */
  piece: number;
  /** Where melds are laid. */
  cloth: Box;
  bar: Box;
  /** On the rack's right, and on its left. */
  sorters: Box[];
}

/**
 * For hands of up to so many pieces, columns and rows enough for the gaps between them too. Upright, the 22 tiles of 101
 * get a third row: in two they would be 22 pixels wide, which is too narrow for a thumb.
 */
const GRIDS = {
  wide: [
    { most: 24, columns: 16, rows: 2 },
    { most: 34, columns: 21, rows: 2 },
    { most: Infinity, columns: 24, rows: 3 },
  ],
  upright: [
    { most: 16, columns: 11, rows: 2 },
    { most: 24, columns: 11, rows: 3 },
    { most: 40, columns: 13, rows: 4 },
    { most: Infinity, columns: 15, rows: 5 },
  ],
};

/** A rack that has grown to its `present` columns keeps them, since to lose some may rearrange it. */
export function gridFor({ wide }: Stage, count: number, present = 0): Grid {
  const grids = GRIDS[wide ? 'wide' : 'upright'];
  const { columns, rows } = grids.find(({ most }) => count <= most)!;
  return { columns: grids.some((grid) => grid.columns === present) ? Math.max(columns, present) : columns, rows };
}

/** What a table has besides its rack. */
interface Fittings {
  seats: number;
  sorters: number;
  indicator: boolean;
}

/** A spectator's grid has no rows, and the table takes their room. */
export function rackTable(stage: Stage, grid: Grid, fittings: Fittings): RackLayout {
  const beside = stage.wide ? SORTER + 2 * GAP : GAP / 2;
  const pitch = Math.min(WIDEST_SLOT, (stage.width - 2 * (RIM + beside)) / grid.columns);
  const [width, height] = [pitch * grid.columns, grid.rows * (pitch * TILE_RATIO + 4)];
  const below = stage.wide && stage.height > 420 ? 14 : 5;
  const rack = { x: (stage.width - width) / 2, y: stage.height - height - below, width, height };
  const rest = seated(stage.wide ? sideways(stage, rack) : upright(stage, rack, fittings), fittings.seats);
  const medallion = { at: centreOf(rest.cloth), width: Math.min(260, rest.cloth.height - 16) };
  return { ...rest, grid, rack, medallion };
}

type Around = Omit<RackLayout, 'grid' | 'rack' | 'medallion'>;

/**
 * A pile lies between the seat that throws it and the seat that may take it. So of two the rival's is at the viewer's
 * left hand. Of three the rivals move up to the far corners, and have the pile between them.
 */
function seated(four: Around, count: number): Around {
  const { seats, corners } = four;
  if (count === 2) return { ...four, corners: { ...corners, top: corners.left } };
  if (count === 4) return four;
  const y = seats.top.y + 34;
  return {
    ...four,
    seats: { ...seats, left: { ...seats.left, y }, right: { ...seats.right, y } },
    corners: { ...corners, right: { x: seats.top.x, y: corners.right.y } },
  };
}

function sideways({ width, height }: Stage, rack: Box): Around {
  const [centre, foot] = [width / 2, rack.y - RIM];
  const [left, right, side] = [48, width - 48, (foot - CLEAR) / 2 + 2];
  const [edge, piece] = height > 420 ? [46, 42] : [31, 35];
  const barWidth = Math.min(380, width - 372);
  const sorter = { y: rack.y - 2, width: SORTER, height: rack.height };
  return {
    seats: {
      bottom: { x: 184, y: foot - 24 },
      right: { x: right, y: side },
      top: { x: centre - 60, y: edge - 3 },
      left: { x: left, y: side },
    },
    corners: {
      bottom: { x: right, y: foot - edge - CLEAR },
      right: { x: right, y: edge },
      top: { x: left, y: edge },
      left: { x: left, y: foot - edge - CLEAR },
    },
    stock: { x: centre + 90, y: edge - 1 },
    indicator: { x: centre + 110 + piece, y: edge - 1 },
    caption: { x: centre + 144 + 1.5 * piece, y: edge - 1 },
    piece,
    cloth: { x: 98, y: 2 * edge - 2, width: width - 196, height: foot - 2 * edge - 48 },
    bar: { x: width - 92 - barWidth, y: foot - BAR - 2, width: barWidth, height: BAR },
    sorters: [rack.x + rack.width + RIM + GAP, rack.x - RIM - GAP - SORTER].map((x) => ({ ...sorter, x })),
  };
}

function upright({ width }: Stage, rack: Box, { sorters, indicator }: Fittings): Around {
  const [centre, piece] = [width / 2, 38];
  const row = { y: rack.y - RIM - GAP - BAR, height: BAR };
  const [left, right, own] = [34, width - 34, row.y - 34];
  const [before, after] = [2, 1].map((count) => GAP + (sorters >= count ? SORTER + GAP : 0));
  return {
    seats: {
      bottom: { x: centre, y: own },
      right: { x: width - 48, y: 114 },
      top: { x: centre, y: 32 },
      left: { x: 48, y: 114 },
    },
    corners: {
      bottom: { x: right, y: own },
      right: { x: right, y: 34 },
      top: { x: left, y: 34 },
      left: { x: left, y: own },
    },
    stock: { x: centre - (indicator ? 30 : 0), y: 108 },
    indicator: { x: centre + 30, y: 108 },
    caption: { x: centre + 30, y: 147 },
    piece,
    cloth: { x: GAP, y: 168, width: width - 2 * GAP, height: own - 201 },
    bar: { ...row, x: before, width: width - before - after },
    sorters: [width - GAP - SORTER, GAP].map((x) => ({ ...row, x, width: SORTER })),
  };
}

export function slotAt({ rack, grid }: RackLayout, slot: number): Point & { width: number } {
  const [across, down] = [rack.width / grid.columns, rack.height / grid.rows];
  const [column, row] = [slot % grid.columns, Math.floor(slot / grid.columns)];
  return { x: rack.x + (column + 0.5) * across, y: rack.y + (row + 0.5) * down - 2.5, width: across - 1.5 };
}

/** The slot nearest to a point, and whether the point is in its right half. */
export function slotUnder({ rack, grid }: RackLayout, at: Point): { slot: number; after: boolean } {
  const across = Math.min(Math.max(((at.x - rack.x) / rack.width) * grid.columns, 0), grid.columns - 0.01);
  const row = Math.min(Math.max(Math.floor(((at.y - rack.y) / rack.height) * grid.rows), 0), grid.rows - 1);
  return { slot: row * grid.columns + Math.floor(across), after: across % 1 > 0.5 };
}

/** The hollow in which a corner's pile or the stock lies. */
export function trayAt({ piece }: RackLayout, at: Point): Box {
  return around(at, piece + 8, piece * TILE_RATIO + 8);
}

/** A tray as the target of a drop: a little wider, for a thumb. */
export function dropZoneOf(layout: RackLayout, at: Point): Box {
  return grown(trayAt(layout, at), 10, 4);
}

export function woodOf({ rack }: RackLayout): Box {
  return grown(rack, RIM);
}
