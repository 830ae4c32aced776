import type { Table } from '../../kit/table';
import type { LayingView } from '../../wire';
import { pointsOf, type PieceSet, type RackMeld } from './reading';

export type Way = 'melds' | 'pairs';

export const wayOf = ({ held }: RackMeld): Way => (held.length === 2 ? 'pairs' : 'melds');

export function sizeOf(pieces: PieceSet, groups: RackMeld[]): number {
  return groups.reduce((size, group) => size + (wayOf(group) === 'pairs' ? 1 : pointsOf(pieces, group.readings[0])), 0);
}

export const countOf = (groups: RackMeld[]) => groups.reduce((count, { held }) => count + held.length, 0);

/** Which of the terms that the view sets these melds fail, as the code of the refusal that they would get. */
export function faultOf(view: LayingView, pieces: PieceSet, groups: RackMeld[]) {
  if (!groups.length) return 'not_a_meld';
  if (!view.opened[view.seat!]) {
    const way = wayOf(groups[0]);
    const isFree = view.options.free_finish && way === 'melds' && countOf(groups) >= view.layable;
    if (sizeOf(pieces, groups) < view.thresholds[way] && !isFree) return 'below_threshold';
    if (view.debt && !groups.some(({ held }) => held.some(({ piece }) => piece === view.debt))) return 'must_use_taken';
  }
  return countOf(groups) > view.layable ? 'keep_one' : null;
}

/** Melds that the viewer has put on the table but not yet confirmed. Nobody else sees them. */
export class Staging {
  melds: RackMeld[];

  constructor(private table: () => Table<LayingView>) {
    // It is forgotten as soon as the hand changes.
    const hand = $derived(table().view.hand.join());
    this.melds = $derived((void hand, []));
  }

  get keys(): string[] {
    return this.melds.flatMap(({ held }) => held.map(({ key }) => key));
  }

  takeBack(meld?: RackMeld): void {
    this.melds = meld ? this.melds.filter((other) => other !== meld) : [];
  }

  /** Let a wild stand for the next thing that it could. */
  reread(meld: RackMeld): void {
    const [first, ...others] = meld.readings;
    this.melds = this.melds.map((each) => (each === meld ? { ...meld, readings: [...others, first] } : each));
  }

  confirm(): void {
    const { view, seat } = this.table();
    const spelled = this.melds.map(({ readings }) => readings[0].join(' '));
    this.table().send(
      ...(view.opened[seat!] ? spelled.map((meld) => `meld ${meld}`) : [`open ${spelled.join(' | ')}`]),
    );
  }
}
