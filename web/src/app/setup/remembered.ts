/** Rules that were played before or saved, fitted to the game as it now is. */
import { recall, remember } from '../../storage';
import type { Option } from '../../wire';
import { clubRulesOf, findOffer, salon, suits, type Offer } from '../salon.svelte';
import { draftOf, rulesOf, type Draft, type Rules, type Value } from './draft';

/** The usual rules, but for those given. A value that an earlier release took and this one does not is left out. */
export function withRules(offer: Offer, rules: Partial<Rules> = {}): Draft {
  const usual = draftOf(offer);
  if (!suits(offer, rules)) return usual;
  const { seats, bots = usual.bots, partner_bot = null, pace = usual.pace, help = usual.help, clock = null } = rules;
  for (const option of offer.game.options) {
    const value = rules.options?.[option.name] as Value;
    if (allows(option, value)) usual.options[option.name] = value;
  }
  return { ...usual, seats: seats ?? usual.seats, bots, partner_bot, pace, help, clock };
}

function allows({ kind, values, low, high }: Option, value: Value): boolean {
  if (kind === 'flag') return typeof value === 'boolean';
  return values.includes(value) || (kind === 'number' && typeof value === 'number' && value >= low! && value <= high!);
}

export const lastDraft = (offer: Offer) => withRules(offer, recall(`rules ${offer.id}`));
/** What a form opens with: the club's rules, or else the last ones played. */
export const firstDraft = (offer: Offer) => withRules(offer, clubRulesOf(offer) ?? recall(`rules ${offer.id}`));
export const lastOffer = () => findOffer(recall('last game') ?? '') ?? salon.offers[0];

/** A game's tile leads to the variant that was last set up, unless the club has rules for the plain game. */
export function lastVariantOf(offer: Offer): Offer {
  return offer.preset || clubRulesOf(offer) ? offer : (findOffer(recall(`variant ${offer.id}`) ?? '') ?? offer);
}

export function rememberDraft(offer: Offer, draft: Draft): void {
  remember(`rules ${offer.id}`, rulesOf(offer, draft));
  remember(`variant ${offer.game.id}`, offer.id);
  remember('last game', offer.id);
}
