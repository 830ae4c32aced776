import type { TavlaView } from '../../../wire';

const WORTHS: Record<string, number> = { oyun: 1, mars: 2, katmerli: 3 };

/** What the words for giving up at this stake are given. */
export function priced(stake: string, { cube }: TavlaView): { stake: string; points: number } {
  return { stake, points: WORTHS[stake] * (cube?.value ?? 1) };
}
