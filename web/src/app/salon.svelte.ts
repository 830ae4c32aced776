/** What the page knows of the salon: its games, and who the player is. */
import { NAMES } from '../games/covers';
import { recall, remember } from '../storage';
import type { ClubRules, GameInfo, Listing, PresetInfo, Setup, View, Visit } from '../wire';
import { errorOf, request } from './api';

/** A game as it is offered: plain, or one of its presets. */
export interface Offer {
  id: string;
  game: GameInfo;
  preset?: string;
  seats: number[];
  usualSeats: number;
  options: View['options'];
  /** The options that its preset decides. */
  fixed: View['options'];
}

export const salon = $state({
  offers: [] as Offer[],
  visit: undefined as unknown as Visit,
  /** How far the server's clock is ahead of this one, in milliseconds. */
  ahead: 0,
  /** From the link by which a newcomer came. It is kept until it is used, whatever page they go on to. */
  invitation: recall<string>('invitation'),
  /** The code of a table that should start as soon as its page is open, so that the first deal is seen. */
  startOnArrival: '',
});

/** The options that say how long a match is. A form shows the first that applies, and no preset fixes one. */
export const LENGTHS = ['target', 'points', 'lives', 'limit', 'tokens', 'piles', 'deals'];

/** A preset that sets no option is known by its seats. Any other may have all that its options allow. */
function presetOffer(plain: Offer, { id, seats, options }: PresetInfo): Offer {
  const { game } = plain;
  const needs = game.options.filter((option) => option.name in options && option.seats.length);
  const allowed = game.seats.filter((count) => needs.every((option) => option.seats.includes(count)));
  return {
    id,
    game,
    preset: id,
    seats: Object.keys(options).length ? allowed : [seats],
    usualSeats: seats,
    options: { ...plain.options, ...options },
    fixed: Object.fromEntries(Object.entries(options).filter(([name]) => !LENGTHS.includes(name))),
  };
}

/** Whether a table is of this offer's kind. What it leaves out is as the offer has it. */
export function suits(
  offer: Offer,
  { game, seats, options }: Partial<Pick<Setup, 'game' | 'seats' | 'options'>>,
): boolean {
  const keeps = Object.entries(offer.fixed).every(([name, value]) => (options?.[name] ?? value) === value);
  return game === offer.game.id && offer.seats.includes(seats ?? offer.usualSeats) && keeps;
}

export async function enterSalon(): Promise<void> {
  const [games] = await Promise.all([request<GameInfo[]>('GET', '/games'), refreshVisit()]);
  salon.offers = games.flatMap((game) => {
    const options = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
    const plain = { id: game.id, game, seats: game.seats, usualSeats: game.usual_seats, options, fixed: {} };
    const presets = game.presets.map((preset) => presetOffer(plain, preset));
    return [plain, ...presets.filter((offer) => !suits(offer, { game: game.id, seats: game.usual_seats, options }))];
  });
}

export async function refreshVisit(): Promise<void> {
  salon.visit = await request<Visit>('GET', '/me');
  salon.ahead = salon.visit.time * 1000 - Date.now();
}

/** It is a club's own, if the host has given it one. */
export function salonName(): string {
  return salon.visit?.club.name || 'Kahvehane';
}

/** How the club plays this game, if the host has said. */
export function clubRulesOf(offer: Offer): ClubRules | undefined {
  return salon.visit.club.rules.find((rules) => offerOf(rules).id === offer.id);
}

/** A time of the server's, by this browser's clock. */
export function localTime(seconds: number): number {
  return seconds * 1000 - salon.ahead;
}

/** The present by the server's clock, in seconds. */
export function serverTime(): number {
  return (Date.now() + salon.ahead) / 1000;
}

/** A preset that only names the usual rules is no offer of its own, so its id finds the plain game. */
export function findOffer(id: string): Offer | undefined {
  const named = salon.offers.find((offer) => offer.id === id);
  return named ?? salon.offers.find(({ game }) => game.presets.some((preset) => preset.id === id));
}

/** One tile a game. Its presets are on its own page. */
export function onFrontPage({ preset }: Offer): boolean {
  return !preset;
}

/** In the catalogue's order. */
export function byFamily(offers: Offer[]): [family: string, members: Offer[]][] {
  const families = new Set(offers.map(({ game }) => game.family));
  return [...families].map((family) => [family, offers.filter(({ game }) => game.family === family)]);
}

export function describe({ game, preset }: Offer, part: 'name' | 'blurb'): string {
  return NAMES[game.id][preset ? `${preset}_${part}` : part]?.() ?? game.name;
}

/** The last of a game's presets that a table's rules fit, a rule's before a size's; or else the plain game. */
export function offerOf(view: Pick<View, 'game' | 'seats' | 'options'>): Offer {
  const plain = findOffer(view.game)!;
  const table = { ...view, options: { ...plain.options, ...view.options } };
  const fitting = salon.offers.filter((offer) => suits(offer, table));
  return fitting.findLast(({ fixed }) => Object.keys(fixed).length) ?? fitting.at(-1) ?? plain;
}

export function offerListed({ game, options, chairs }: Listing): Offer {
  return offerOf({ game, options, seats: chairs.length });
}

/** A match of this game against bots that is still waiting for the player, and is no second try or event's. */
export function begunWithBots(offer: Offer): Listing | undefined {
  const alone = ({ chairs }: Listing) => chairs.filter((chair) => !chair?.bot).length === 1;
  return salon.visit.tables.find(
    (table) => table.started && !table.practice && !table.event && offerListed(table).id === offer.id && alone(table),
  );
}

export function keepInvitation(link?: string): void {
  salon.invitation = link;
  remember('invitation', link);
}

async function arrive(nickname: string): Promise<void> {
  try {
    await request('POST', '/guests', { nickname, invitation: salon.invitation });
  } catch (failure) {
    if (errorOf(failure) === 'bad_link') keepInvitation();
    throw failure;
  }
  keepInvitation();
}

/** Become a guest under this nickname, or take it on. */
export async function introduce(nickname: string): Promise<void> {
  const { me } = salon.visit;
  if (nickname === me?.nickname) return;
  await (me ? request('PUT', '/me', { nickname }) : arrive(nickname));
  await refreshVisit();
}
