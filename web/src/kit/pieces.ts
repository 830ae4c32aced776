import type { Point } from './boxes';
import type { Aim } from './drag';

/** Something lying on the stage. While its key stays the same it travels to wherever it is put next. */
export interface Piece extends Point {
  key: string;
  /** The card, tile or stone; null for a back. */
  face: string | null;
  width: number;
  z: number;
  angle?: number;
  /** Where it comes from when it first appears, and after how many milliseconds. */
  from?: Point;
  delay?: number;
  /** It fades as it arrives, like a trick that is gathered in. */
  gone?: boolean;
  look?: 'dimmed' | 'playable' | 'chosen' | 'marked';
  /** The usta points at it. */
  advised?: boolean;
  /** What to call it as a button, if its face does not say. */
  label?: string;
  /** With `tap` the piece is a button, and with `aim` too it can be dragged. */
  tap?(exact: boolean): void;
  aim?: Aim;
  /** Told when a drag of it begins, and when it ends. */
  hold?(held: boolean): void;
}

/** A key for each piece: its face, with a mark added for each twin before it. */
export function keysOf(faces: string[]): string[] {
  return faces.map((face, index) => face + "'".repeat(faces.slice(0, index).filter((other) => other === face).length));
}

export function faceOf(key: string): string {
  return key.replaceAll("'", '');
}

/** Backs that go from one place to another and fade there, as pieces drawn by another seat do. */
export function passing(key: string, count: number, from: Point, { x, y }: Point): Piece[] {
  const back = { face: null, width: 26, x, y, z: 30, from, gone: true };
  return Array.from({ length: count }, (_, index) => ({ ...back, key: `${key} ${index}`, delay: index * 70 }));
}
