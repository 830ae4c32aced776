import type { PinikMeld } from '../../../wire';
import { items, t } from './texts';

/** What the server stages for a bidder: by trump, the melds of their own hand. */
export type Prospects = Record<string, PinikMeld[]>;

export function totalOf(melds: PinikMeld[]): number {
  return melds.reduce((total, meld) => total + meld.points, 0);
}

/** Marriages in several suits are said once: "evli 2×20". */
export function itemised(melds: PinikMeld[]): string {
  const said = melds.map(({ code, copies, points }) => `${items[code]?.({ count: copies })}|${points}`);
  const times = (meld: string) => said.filter((other) => other === meld).length;
  const once = [...new Set(said)].map((meld) =>
    meld.replace('|', times(meld) > 1 ? `\u00a0${times(meld)}×` : '\u00a0'),
  );
  return once.join(' · ') || t.noMeld();
}
