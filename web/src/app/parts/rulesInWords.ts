import type { ClubRules } from '../../wire';
import { findOffer, offerOf } from '../salon.svelte';
import { optionsFor, optionWords } from '../setup/draft';
import { t } from '../texts';

type Table = Pick<ClubRules, 'game' | 'seats' | 'options' | 'pace' | 'clock'>;

/** A table's rules in one line: its game's first option, and whatever is not as its name has it. */
export function rulesInWords(table: Table, anyRules = false): string {
  const { game, seats, options, pace, clock } = table;
  const offer = offerOf(table);
  const rules = (anyRules ? [] : optionsFor(offer, table))
    .filter((option, index) => !index || options[option.name] !== offer.options[option.name])
    .map((option) => {
      const { lead, word } = optionWords(game, option);
      return `${lead} ${word(options[option.name])}`;
    });
  if (seats !== findOffer(game)!.usualSeats) rules.unshift(t.players({ seats }));
  if (anyRules) rules.push(t.anyRules());
  if (pace === 'instant') rules.push(t.quickTable());
  if (clock) rules.push(`${t.clock()}: ${t.seconds({ seconds: clock })}`);
  return rules.join(' · ');
}
