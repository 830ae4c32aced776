import { texts } from '../../i18n';
import { cardNames } from '../../kit/advice';
import { played, received, since, t as kit, type Announcement } from '../../kit/narration';
import { cardName, t as words } from '../../kit/texts';
import type { BlofView, DostKazigiView, OtuzbirView, PistiView, PisYediliView, YediliEvent } from '../../wire';
import { t as blof } from './blof/words';
import { t as otuzbir } from './otuzbir/words';
import { t as yedili } from './pis_yedili/words';
import { t as pisti } from './pisti/words';

export const t = texts({
  top: ['Yerde {cards}', 'On the table: {cards}'],
  captured: ['yerdeki {count} kâğıdı aldı', 'captured {count} cards'],
  loaded: ['{cards} yedi', 'was loaded with the {cards}'],
  named: ['{suit} istedi', 'named {suit}'],
  silent: ['“Tek!” demedi', 'did not call “Tek!”'],
  shown: ['Açılanlar: {cards}', 'Turned over: {cards}'],
});

/** The cards that lie face up as a deal begins. */
function opening(previous: { phase: string }, cards: string[]): Announcement[] {
  return previous.phase !== 'play' && cards.length ? [[null, t.top({ cards: cardNames(cards) })]] : [];
}

export function narratePisti(previous: PistiView, view: PistiView): Announcement[] {
  const waited = previous.plays.at(-1)?.claim?.outcome === 'waiting';
  const fresh = since(waited ? previous.plays.slice(0, -1) : previous.plays, view.plays);
  const plays = fresh.flatMap(({ seat, card, captured, claim }, index): Announcement[] => {
    const taken: Announcement[] = captured ? [[seat, t.captured({ count: captured })]] : [];
    if (!claim) return [played(seat, card!), ...taken];
    const claimed: Announcement[] = waited && !index ? [] : [[seat, pisti.claimed()]];
    if (claim.outcome === 'waiting') return claimed;
    const answer = claim.outcome === 'believed' ? pisti.believed() : pisti.checked({ card: cardName(card!) });
    return [...claimed, [(seat + view.seats - 1) % view.seats, answer], ...taken];
  });
  return [...opening(previous, view.pile.slice(-1)), ...plays, ...received(previous.hand, view.hand)];
}

export function narrateKazik(previous: DostKazigiView, view: DostKazigiView): Announcement[] {
  const plays = since(previous.plays, view.plays).flatMap(({ seat, card, victim, loaded }): Announcement[] =>
    victim === null ? [played(seat, card)] : [played(seat, card), [victim, t.loaded({ cards: cardNames(loaded) })]],
  );
  return [...opening(previous, view.open_cards), ...plays, ...received(previous.hand, view.hand)];
}

function yediliAnnouncements({ seat, verb, card, suit, count, tek }: YediliEvent): Announcement[] {
  if (verb === 'shuffle') return [[null, yedili.shuffling()]];
  if (verb === 'draw') return [[seat, kit.drew({ count })]];
  if (!card) return [[seat, kit.passed()]];
  const named: Announcement[] = card[0] === 'J' ? [[seat, t.named({ suit: words.suit({ suit }) })]] : [];
  const call: Announcement[] = tek ? [[seat, tek === 'called' ? kit.said({ words: yedili.tek() }) : t.silent()]] : [];
  return [played(seat, card), ...named, ...call];
}

export function narrateYedili(previous: PisYediliView, view: PisYediliView): Announcement[] {
  const events = since(previous.events, view.events).flatMap(yediliAnnouncements);
  return [...opening(previous, view.discards.slice(-1)), ...events, ...received(previous.hand, view.hand)];
}

export function narrateBlof(previous: BlofView, view: BlofView): Announcement[] {
  const [ended] = since(previous.finished, view.finished);
  const pile = ended ?? view.pile;
  const turns = since(previous.pile?.turns ?? [], pile?.turns ?? []).map(({ seat, count }): Announcement => [
    seat,
    count ? kit.said({ words: blof.claim({ count, rank: pile.rank }) }) : kit.passed(),
  ]);
  const shown: Announcement[] = ended?.shown.length ? [[null, t.shown({ cards: cardNames(ended.shown) })]] : [];
  return [...turns, ...shown, ...received(previous.hand, view.hand)];
}

export function narrateOtuzbir(previous: OtuzbirView, view: OtuzbirView): Announcement[] {
  const events = since(previous.events, view.events).flatMap(({ seat, verb, card }): Announcement[] => {
    if (verb === 'draw') return [[seat, kit.drew({ count: 1 })]];
    if (verb === 'take') return [[seat, kit.took({ pieces: cardName(card!) })]];
    if (verb === 'pass') return [[seat, kit.passed()]];
    const thrown = card ? [played(seat, card)] : [];
    return verb === 'knock' ? [...thrown, [seat, kit.said({ words: otuzbir.knock() })]] : thrown;
  });
  return [...opening(previous, view.discards.slice(-1)), ...events, ...received(previous.hand, view.hand)];
}
