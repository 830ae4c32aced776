/** A lone entrant's deals beside the usta's. */
import type { OwnDeal } from '../../../wire';
import { figure } from '../wording';
import { t } from './texts';

export const leadWords = (lead: number) => `${lead > 0 ? '+' : ''}${figure(Math.round(lead * 10) / 10)}`;
export const percentWords = (percent: number) => t.percent({ figure: figure(Math.round(percent * 10) / 10) });

/** 1 if ahead of the usta, 0 if level and -1 if behind; undefined where he has no result. */
export const verdictOf = ({ lead, usta }: OwnDeal) => (usta === null ? undefined : Math.sign(lead - usta));

export const awaitsUsta = (deals: OwnDeal[] | null) => deals?.[0]?.usta === null;

export function tally(deals: OwnDeal[]): string {
  const count = (verdict: number) => deals.filter((deal) => verdictOf(deal) === verdict).length;
  return t.againstUsta({ ahead: count(1), level: count(0), behind: count(-1) });
}

/** It tells nothing of the cards. */
export const squares = (deals: OwnDeal[]) =>
  deals.map((deal) => ['🟥', '🟨', '🟩', '⬜'][(verdictOf(deal) ?? 2) + 1]).join('');
