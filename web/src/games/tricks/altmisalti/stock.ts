import type { Calls } from '../../../kit/calls.svelte';
import type { Layout } from '../../../kit/layout';
import type { Piece } from '../../../kit/pieces';
import type { Table } from '../../../kit/table';
import type { AltmisaltiView } from '../../../wire';

const CARDS_TO_A_BACK = 3;

export function stockAt({ stage, middle, card }: Layout) {
  const width = Math.min(card, stage.wide ? 80 : 60);
  return { x: stage.wide ? middle.x - card * 2.9 : 16 + width / 2, y: middle.y - (stage.wide ? 26 : 0), width };
}

/** The turn-up lies crosswise under the stock; closing lays it face down on top. */
export function stockPieces(table: Table<AltmisaltiView>, layout: Layout, calls: Calls): Piece[] {
  const { stock, turn_up, closer, phase } = table.view;
  const at = stockAt(layout);
  const draw = table.legal.includes('draw') ? (exact: boolean) => calls.tap('draw', exact) : undefined;
  const depth = Math.ceil(stock / CARDS_TO_A_BACK);
  const backs = Array.from({ length: depth }, (_, index) => ({
    key: `stock ${index}`,
    face: null,
    x: at.x - index,
    y: at.y - index * 1.5,
    z: 11 + index,
    width: at.width,
    tap: index === depth - 1 ? draw : undefined,
  }));
  if (!turn_up) return backs;
  const closed = closer !== null && phase !== 'answer';
  const lying = closed ? { x: at.x + 4, face: null, z: 19 } : { x: at.x + at.width * 0.55, face: turn_up, z: 10 };
  return [...backs, { ...at, ...lying, key: turn_up, angle: 90 }];
}
