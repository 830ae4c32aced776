import { ABOUT } from '../../games';
import type { Option, Setup, View } from '../../wire';
import type { Offer } from '../salon.svelte';
import { t } from '../texts';

export type Value = Option['default'];
export type Draft = Required<Pick<Setup, 'game' | 'bots' | 'partner_bot' | 'pace' | 'help' | 'clock' | 'public'>> & {
  seats: number;
  options: View['options'];
  /** The wish to count a private table. */
  counted: boolean;
};
/** What is remembered and saved. Whether a table is public or counted is decided anew each time. */
export type Rules = Omit<Setup, 'public' | 'counted'>;

export function draftOf(offer: Offer): Draft {
  return {
    game: offer.game.id,
    seats: offer.usualSeats,
    options: { ...offer.options },
    bots: 'kalfa',
    partner_bot: null,
    pace: 'normal',
    help: true,
    clock: null,
    public: false,
    counted: false,
  };
}

/** Another game's rules, on the same terms. */
export function redraft({ bots, partner_bot, pace, help, clock, public: listed, counted }: Draft, offer: Offer): Draft {
  const terms = { bots, partner_bot, pace, help, public: listed, counted };
  return { ...draftOf(offer), ...terms, clock: clock && offer.game.clock };
}

/** The options that mean something at this table. */
export function optionsFor({ game }: Offer, { seats, options }: Pick<View, 'seats' | 'options'>): Option[] {
  const idle = ABOUT[game.id].idle?.({ seats, options }) ?? [];
  return game.options.filter((each) => !idle.includes(each.name) && (!each.seats.length || each.seats.includes(seats)));
}

export function hasPartners(offer: Offer, table: Pick<View, 'seats' | 'options'>): boolean {
  const isChosen = optionsFor(offer, table).some(({ name }) => name === 'partners' && table.options[name]);
  return offer.game.partners || isChosen;
}

export function rulesOf(offer: Offer, draft: Draft): Rules {
  const { game, seats, bots, pace, help, clock } = draft;
  const options = Object.fromEntries(optionsFor(offer, draft).map(({ name }) => [name, draft.options[name]]));
  const partner_bot = hasPartners(offer, draft) && draft.partner_bot !== bots ? draft.partner_bot : null;
  return { game, seats, options, bots, partner_bot: partner_bot ?? undefined, pace, help, clock };
}

export function setupOf(offer: Offer, draft: Draft): Setup {
  return { ...rulesOf(offer, draft), public: draft.public, counted: (draft.counted && !draft.public) || undefined };
}

export function optionWords(game: string, { name }: Option) {
  const { options } = ABOUT[game];
  const label = options[name]?.() ?? name;
  return {
    label,
    /** The label as it stands before a value. */
    lead: label.endsWith('?') ? label : `${label}:`,
    hint: options[`${name}_hint`]?.(),
    word(value: Value): string {
      if (typeof value === 'boolean') return value ? t.yes() : t.no();
      return options[`${name}_value`]?.({ value }) ?? String(value);
    },
  };
}
