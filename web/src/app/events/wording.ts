/** An event's rounds, times and figures, in the player's language. */
import { inFigures, when } from '../../i18n';
import type { EventInfo, EventRules, PairingInfo } from '../../wire';
import { t as duplicate } from './duplicate/texts';
import { t } from './texts';

export const figure = (value: number) => inFigures(value + 0, { maximumFractionDigits: 2 });

export const groupName = (group: number) => t.group({ name: group < 26 ? String.fromCharCode(65 + group) : group + 1 });

/** The rounds that are drawn as a bracket begin here. With none, it is the number of rounds. */
export function bracketFrom({ rounds, rules }: EventInfo): number {
  const first =
    rules.sides === 2 ? rounds.findIndex((pairings) => pairings.some(({ stage }) => stage !== 'points')) : -1;
  return first < 0 ? rounds.length : first;
}

/** Rounds count from 0, and a bracket's may be named before they are drawn. */
export function roundName(info: EventInfo, number: number): string {
  if (info.rules.format === 'duplicate') return t.tab({ tab: 'rounds' });
  const first = bracketFrom(info);
  const slots = number < first ? 0 : info.rounds[first].length / 2 ** (number - first);
  return t.round({ slots: info.rounds[number]?.[0].stage === 'final' ? 1 : slots, number: number + 1 });
}

/** The word that stands beside an entry where its score would mislead. */
export function outcomeOf(pairing: PairingInfo, side: number, rules: EventRules): string {
  const { scores, places, decision, absent, entries, matches } = pairing;
  if (rules.format === 'duplicate' && decision === 'forfeit' && matches.length) return duplicate.struck();
  if (absent.includes(entries[side])) return t.absent();
  if (rules.format === 'duplicate') return decision && !scores ? duplicate.played() : '';
  const walkover = decision === 'walkover' && entries.length === 2 && rules.best_of === 1;
  if (walkover && places![side] > 1) return t.walkedOut();
  return walkover || decision === 'forfeit' ? t.byForfeit() : '';
}

export const byesLast = (pairings: PairingInfo[]) =>
  pairings.toSorted((one, other) => Number(one.decision === 'bye') - Number(other.decision === 'bye'));

export function progress(info: EventInfo): string {
  if (info.over) return info.cancelled ? t.cancelled() : t.over();
  if (!info.started && info.rules.teams) return duplicate.teams({ count: info.entries.length });
  if (!info.started) return t.entriesSoFar({ count: info.entries.length, pairs: info.rules.side_size > 1 });
  if (info.closes_at !== null) return duplicate.until({ time: when(info.closes_at, 'short') });
  return roundName(info, currentRound(info));
}

/** The first with a result to come, or else the last. */
export function currentRound({ rounds }: EventInfo): number {
  const open = rounds.findIndex((pairings) => pairings.some(({ scores }) => !scores));
  return open < 0 ? rounds.length - 1 : open;
}
