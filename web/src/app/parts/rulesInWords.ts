import type { ClubRules } from '../../wire';
import { offerOf } from '../salon.svelte';
import { optionsFor, optionWords } from '../setup/draft';
import { t } from '../texts';

type Table = Pick<ClubRules, 'game' | 'seats' | 'options' | 'pace' | 'clock'>;

/** A table's rules in one line: its game's first option, and whatever is not as usual. */
export function rulesInWords(table: Table, anyRules = false): string {
  const { game, options, pace, clock } = table;
  const rules = (anyRules ? [] : optionsFor(offerOf(table), table))
    .filter((option, index) => !index || options[option.name] !== option.default)
    .map((option) => {
      const { lead, word } = optionWords(game, option);
      return `${lead} ${word(options[option.name])}`;
    });
  if (anyRules) rules.push(t.anyRules());
  if (pace === 'instant') rules.push(t.quickTable());
  if (clock) rules.push(`${t.clock()}: ${t.seconds({ seconds: clock })}`);
  return rules.join(' · ');
}
