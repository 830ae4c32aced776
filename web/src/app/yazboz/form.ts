/** Filling in the form that the server describes. It says what is asked and what must add up; no rule is known here. */
import type { Question, WrittenDeal } from '../../wire';

export type Answers = WrittenDeal['answers'];
export type Answer = Answers[string];

/** Questions of one name, which stand in one line: one for the table, or one for each seat or side. */
export interface Line {
  name: string;
  /** A gap is left for whoever is not asked. */
  cells: { whose: number[]; question?: Question }[];
}

export const nameOf = ({ key }: Question) => key.split('.')[0];

/** The questions that these answers lead to. */
export function askedOf(form: Question[], answers: Answers): Question[] {
  const said: Partial<Answers> = {};
  const holds = ([key, values]: [string, Answer[]]) => values.includes(said[key]!);
  return form.filter((question) => {
    if (!Object.entries(question.when).every(holds) || Object.entries(question.unless).some(holds)) return false;
    said[question.key] = answerTo(question, answers);
    return true;
  });
}

export function answerTo(question: Question, answers: Answers): Answer | undefined {
  return answers[question.key] ?? question.default ?? undefined;
}

/** What is sent: without the answers to questions that are no longer asked. */
export function trimmed(form: Question[], answers: Answers): Answers {
  const keys = askedOf(form, answers).map(({ key }) => key);
  return Object.fromEntries(Object.entries(answers).filter(([key]) => keys.includes(key)));
}

export function linesOf(form: Question[], asked: Question[]): Line[] {
  return [...new Set(asked.map(nameOf))].map((name) => {
    const columns = new Map(form.filter((each) => nameOf(each) === name).map(({ key, whose }) => [key, whose]));
    return { name, cells: [...columns].map(([key, whose]) => ({ whose, question: asked.find((q) => q.key === key) })) };
  });
}

/** The first that still needs an answer, going on from one and then round from the top. */
export function nextOpen(asked: Question[], answers: Answers, after?: string): Question | undefined {
  const from = asked.findIndex(({ key }) => key === after) + 1;
  return [...asked.slice(from), ...asked.slice(0, from)].find((each) => answerTo(each, answers) === undefined);
}

/** For a question that has a total: those that share it, what they have so far, and which are still open. */
export function sharing(question: Question, asked: Question[], answers: Answers) {
  const all = asked.filter((each) => nameOf(each) === nameOf(question));
  const sum = all.reduce((total, { key }) => total + Number(answers[key] ?? 0), 0);
  return { sum, open: all.filter(({ key }) => !(key in answers)) };
}

export function isInRange({ kind, values, low, high }: Question, answer: Answer): boolean {
  return (
    values.includes(answer) || (kind === 'number' && typeof answer === 'number' && low <= answer && answer <= high)
  );
}
