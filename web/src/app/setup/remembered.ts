/** Rules that were played before or saved, fitted to the game as it now is. */
import { recall, remember } from '../../kit/storage';
import type { Option, View } from '../../wire';
import { clubRulesOf, findOffer, salon, type Offer } from '../salon.svelte';
import { draftOf, rulesOf, type Draft, type Rules, type Value } from './draft';

/** The options that an offer's variant decides. */
export function fixedBy({ game, preset }: Offer): View['options'] {
  return game.presets.find(({ id }) => id === preset)?.options ?? {};
}

export function suits(offer: Offer, { game, seats, options }: Partial<Rules>): boolean {
  const keeps = Object.entries(fixedBy(offer)).every(([name, value]) => (options?.[name] ?? value) === value);
  return game === offer.game.id && offer.seats.includes(seats ?? offer.usualSeats) && keeps;
}

/** The usual rules, but for those given. A value that an earlier release took and this one does not is left out. */
export function withRules(offer: Offer, rules: Partial<Rules> = {}): Draft {
  const usual = draftOf(offer);
  if (!suits(offer, rules)) return usual;
  const { seats, bots = usual.bots, pace = usual.pace, help = usual.help, clock = null } = rules;
  for (const option of offer.game.options) {
    const value = rules.options?.[option.name] as Value;
    if (allows(option, value)) usual.options[option.name] = value;
  }
  return { ...usual, seats: seats ?? usual.seats, bots, pace, help, clock };
}

function allows({ kind, values, low, high }: Option, value: Value): boolean {
  if (kind === 'flag') return typeof value === 'boolean';
  return values.includes(value) || (kind === 'number' && typeof value === 'number' && value >= low! && value <= high!);
}

export const lastDraft = (offer: Offer) => withRules(offer, recall(`rules ${offer.id}`));
/** What a form opens with: the club's rules, or else the last ones played. */
export const firstDraft = (offer: Offer) => withRules(offer, clubRulesOf(offer) ?? recall(`rules ${offer.id}`));
export const lastOffer = () => findOffer(recall('last game') ?? '') ?? salon.offers[0];

export function rememberDraft(offer: Offer, draft: Draft): void {
  remember(`rules ${offer.id}`, rulesOf(offer, draft));
  remember('last game', offer.id);
}
