import { t as kit } from '../../../kit/texts';
import type { PisYediliView } from '../../../wire';
import { t as family } from '../words';
import { t } from './words';

/** The latest event in words, and whose they are. A plain card needs none. */
export function remarkOn(view: PisYediliView): { seat: number; words: string; loud?: boolean } | undefined {
  const last = view.events.at(-1);
  if (!last || view.phase !== 'play') return;
  const { seat, verb, card, count, tek } = last;
  if (verb === 'pass') return { seat, words: family.pass() };
  if (count) return { seat, words: t.drew({ count }) };
  if (tek === 'called') return { seat, words: t.tek(), loud: true };
  if (card?.[0] === 'J') return { seat, words: t.named({ suit: kit.suit({ suit: view.suit }) }) };
  if (card?.[0] === 'T' && view.seats > 2) return { seat, words: t.turned() };
  if (card?.[0] === '8') return { seat: (seat + view.direction + view.seats) % view.seats, words: t.skipped() };
}
