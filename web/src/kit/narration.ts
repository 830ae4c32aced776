/** What has just happened at a table, in words for a screen reader. */
import { texts } from '../i18n';
import { listed } from './advice';
import { cardName } from './texts';

/** What a seat did; with no seat, something that simply happened. */
export type Announcement = [seat: number | null, words: string];

export const t = texts({
  played: ['{piece} attı', 'played the {piece}'],
  drew: ['{count, plural, =1 {çekti} other {# tane çekti}}', '{count, plural, =1 {drew} other {drew #}}'],
  took: ['yerden {pieces} aldı', 'took the {pieces}'],
  passed: ['pas dedi', 'passed'],
  said: ['“{words}” dedi', 'said “{words}”'],
  received: ['Eline gelen: {pieces}', 'New in your hand: {pieces}'],
});

/** The entries that a list has gained at its end. */
export function since<Entry>(before: Entry[], after: Entry[]): Entry[] {
  return after.slice(before.length);
}

export function played(seat: number, card: string): Announcement {
  return [seat, t.played({ piece: cardName(card) })];
}

/** The pieces that have come into the viewer's hand, by a deal or a draw. */
export function received(before: string[], after: string[], name = cardName): Announcement[] {
  const count = (hand: string[], piece: string) => hand.filter((other) => other === piece).length;
  const fresh = after.filter((piece, index) => count(after.slice(0, index), piece) >= count(before, piece));
  return fresh.length ? [[null, t.received({ pieces: listed(fresh.map((piece) => name(piece))) })]] : [];
}
