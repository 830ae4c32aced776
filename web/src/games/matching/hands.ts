import { outOfHand } from '../../kit/hand.svelte';
import type { Layout } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';
import type { Table } from '../../kit/table';

const RANKS = 'AKQJT98765432';

/** From the ace down, with each rank together. */
export function byRank(cards: string[]): string[] {
  return cards.toSorted((one, other) => RANKS.indexOf(one[0]) - RANKS.indexOf(other[0]));
}

/** The same table, with its prompt straight above the hand even when it lies on its side. */
export function promptedAtHand(layout: Layout): Layout {
  const { stage, middle, hand } = layout;
  const above = stage.height > 420 ? 38 : 30; // Clear of a raised card, where there is room.
  return stage.wide ? { ...layout, prompt: { x: middle.x, y: hand.top - above } } : layout;
}

/** Likewise, but only where a tall middle leaves room. */
export function promptedIfRoomy(layout: Layout): Layout {
  return layout.hand.top - layout.middle.y > 150 ? promptedAtHand(layout) : layout;
}

/** A card of the hand that does this when it is tapped, or dragged out. */
export function doing(piece: Piece, layout: Layout, action: () => void): Piece {
  return { ...piece, tap: action, aim: () => ({ box: outOfHand(layout), drop: action }) };
}

/** A card of the hand that cannot be played in this turn, and has the server say why. */
export function refused(piece: Piece, layout: Layout, table: Table, ...moves: string[]): Piece {
  return doing(piece, layout, () => table.explain(...moves));
}
