import type { Beat, Table } from '../../kit/table';
import type { Charge, LayingView, OkeyView } from '../../wire';
import { CARDS, tiles, type PieceSet } from './reading';
import { t } from './words';

export type RackView = Pick<OkeyView, keyof OkeyView & keyof LayingView>;

export function piecesIn({ game, indicator, options }: RackView): PieceSet {
  return indicator ? tiles(indicator, game === 'okey') : { ...CARDS, pairs: options.pairs === true };
}

export const mayTake = ({ legal }: Table<RackView>) => legal.some((move) => move.startsWith('take'));

/** How the deal ended; nothing while it goes on. */
export function endingOf({ view, players }: Table<RackView>): string {
  if (view.phase === 'void') return t.voidDeal();
  if (view.finisher !== null) return t.finished({ name: players[view.finisher].name });
  if (view.phase !== 'scored') return '';
  return view.stock ? t.drawn() : t.stockOut({ kind: piecesIn(view).kind });
}

type Charged = RackView & { charges?: Charge[] };

/** The fines and bonuses that a move has just brought. */
export function newCharges(previous: Charged | null | undefined, view: Charged): Charge[] {
  return previous?.dealt === view.dealt ? (view.charges?.slice(previous.charges?.length) ?? []) : [];
}

export function beat(previous: RackView, view: RackView): Beat {
  if (view.dealt !== previous.dealt) return { sound: view.indicator ? 'rattle' : 'deal' };
  const isTold = view.phase === 'scored' || newCharges(previous, view).length > 0;
  return { sound: soundOf(view), hold: view.phase === 'void' ? 4000 : isTold ? 1800 : 0 };
}

/** Of one piece being put down. */
export const soundOf = (view: RackView) => (view.indicator ? 'clack' : 'card');
