import type { Table } from '../../kit/table';
import type { LayingView } from '../../wire';
import type { Held } from './rack';
import { pointsOf, type Pieces } from './reading';

export type Way = 'melds' | 'pairs';

export interface Staged {
  held: Held[];
  /** The first is the one meant. */
  readings: string[][];
}

export const wayOf = ({ held }: Staged): Way => (held.length === 2 ? 'pairs' : 'melds');

export function sizeOf(pieces: Pieces, groups: Staged[]): number {
  return groups.reduce((size, group) => size + (wayOf(group) === 'pairs' ? 1 : pointsOf(pieces, group.readings[0])), 0);
}

/** Melds that the viewer has put on the table but not yet confirmed. Nobody else sees them. */
export class Staging {
  melds: Staged[];

  constructor(private table: () => Table<LayingView>) {
    // It is forgotten as soon as the hand changes.
    const hand = $derived(table().view.hand.join());
    this.melds = $derived((void hand, []));
  }

  get keys(): string[] {
    return this.melds.flatMap(({ held }) => held.map(({ key }) => key));
  }

  takeBack(meld?: Staged): void {
    this.melds = meld ? this.melds.filter((other) => other !== meld) : [];
  }

  /** Let a wild stand for the next thing that it could. */
  reread(meld: Staged): void {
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
