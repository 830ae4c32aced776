/** A sheet's questions and answers in table words. */
import { ABOUT } from '../../games';
import { t as king } from '../../games/tricks/king/texts';
import { signed, type Texts } from '../../i18n';
import type { About } from '../../kit/table';
import type { Question, YazbozInfo } from '../../wire';
import { describe, offerOf } from '../salon.svelte';
import { answerTo, askedOf, isInRange, nameOf, sharing, type Answer, type Answers } from './form';
import { answers as answerWords, items, questions, t } from './texts';

type Sheet = Pick<YazbozInfo, 'game' | 'names' | 'sheet' | 'form'>;

export function titleOf({ game, seats, options }: Pick<YazbozInfo, 'game' | 'seats' | 'options'>): string {
  return game ? describe(offerOf({ game, seats, options }), 'name') : t.yazboz();
}

/** The game's own words, but for the items whose count nobody says at a real table. */
export function aboutOf(game: string | null): About {
  const own = game ? ABOUT[game] : { about: {}, options: {}, items: {} };
  return { ...own, items: { ...own.items, ...items } };
}

export function namesOf({ names }: Sheet, seats: number[]): string {
  return seats.map((seat) => names[seat]).join(' & ');
}

export function labelOf({ game }: Sheet, name: string): string {
  const words: Texts = questions;
  return (words[`${game}_${name}`] ?? words[name])?.() ?? name;
}

/** With whom it is put to. */
export function fullLabel(sheet: Sheet, question: Question): string {
  const label = labelOf(sheet, nameOf(question));
  return question.whose.length ? `${namesOf(sheet, question.whose)}: ${label}` : label;
}

export function wordOf(sheet: Sheet, { key, kind }: Question, answer: Answer): string {
  if (typeof answer === 'boolean') return answer ? '✓' : '';
  if (sheet.game === 'king' && key === 'game') return king.game({ game: answer });
  if (typeof answer === 'string') return (answerWords as Texts)[answer]?.() ?? answer;
  if (kind === 'seat') return sheet.names[answer];
  return kind === 'side' ? namesOf(sheet, sheet.sheet.sides[answer]) : signed(answer);
}

/** What was said of a deal, in a line. */
export function summaryOf(sheet: Sheet, answers: Answers): string {
  const said = askedOf(sheet.form, answers).filter((each) => (answers[each.key] ?? each.default) !== each.default);
  const parts = [...new Set(said.map(nameOf))].map((name) => {
    const words = said
      .filter((each) => nameOf(each) === name)
      .map((each) => [namesOf(sheet, each.whose), each.kind !== 'flag' && wordOf(sheet, each, answers[each.key])])
      .map((pair) => pair.filter(Boolean).join(' '));
    const label = labelOf(sheet, name);
    return [label, words.join(', ')].filter(Boolean).join(label.endsWith('?') ? ' ' : ': ');
  });
  return parts.join(' · ');
}

/** What the form itself shows to be wrong. It needs no connection, and the salon checks it all again. */
export function faultOf(sheet: Sheet, answers: Answers, beingTyped?: Question): string | undefined {
  const asked = askedOf(sheet.form, answers);
  for (const question of asked) {
    const [answer, { low, high, total }] = [answerTo(question, answers), question];
    if (answer === undefined || (question === beingTyped && +answer < low)) continue;
    if (!isInRange(question, answer)) return t.outOfRange({ label: fullLabel(sheet, question), low, high });
    if (total === null) continue;
    const { sum, open } = sharing(question, asked, answers);
    if (open.length ? sum > total : sum !== total)
      return t.wrongTotal({ label: labelOf(sheet, nameOf(question)), sum, total });
  }
}
