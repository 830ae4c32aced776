/** What the page knows of the salon: its games, and who the player is. */
import { NAMES } from '../games/covers';
import { recall, remember } from '../kit/storage';
import type { ClubRules, GameInfo, Listing, PresetInfo, View, Visit } from '../wire';
import { call, errorOf } from './api';

/** A game as the front page offers it: plain, or one of its presets. */
export interface Offer {
  id: string;
  game: GameInfo;
  preset?: string;
  seats: number[];
  usualSeats: number;
  options: View['options'];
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

export async function enterSalon(): Promise<void> {
  const [games] = await Promise.all([call<GameInfo[]>('GET', '/games'), refreshVisit()]);
  salon.offers = games.flatMap((game) => {
    const options = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
    const presets = game.presets.map(({ id, seats, options: own }) => {
      return { id, game, preset: id, seats: [seats], usualSeats: seats, options: { ...options, ...own } };
    });
    return [{ id: game.id, game, seats: game.seats, usualSeats: game.usual_seats, options }, ...presets];
  });
}

export async function refreshVisit(): Promise<void> {
  salon.visit = await call<Visit>('GET', '/me');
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

export function findOffer(id: string): Offer | undefined {
  return salon.offers.find((offer) => offer.id === id);
}

/** A game with many presets offers them on its own page instead. */
export function onFrontPage({ game, preset }: Offer): boolean {
  return !preset || game.presets.length <= 3;
}

/** In the catalogue's order. */
export function byFamily(offers: Offer[]): [family: string, members: Offer[]][] {
  const families = new Set(offers.map(({ game }) => game.family));
  return [...families].map((family) => [family, offers.filter(({ game }) => game.family === family)]);
}

export function describe({ game, preset }: Offer, part: 'name' | 'blurb'): string {
  return NAMES[game.id][preset ? `${preset}_${part}` : part]?.() ?? game.name;
}

/** The last of a game's presets that a table's rules fit and the usual rules do not, or else the plain game. */
export function offerOf(view: Pick<View, 'game' | 'seats' | 'options'>): Offer {
  const plain = findOffer(view.game)!;
  const fits = ({ seats, options }: PresetInfo, table: typeof view) =>
    seats === table.seats && Object.keys(options).every((name) => options[name] === table.options[name]);
  const usual = { ...view, seats: plain.usualSeats, options: plain.options };
  const preset = plain.game.presets.findLast((each) => fits(each, view) && !fits(each, usual));
  return (preset && findOffer(preset.id)) ?? plain;
}

export function offerListed({ game, options, chairs }: Listing): Offer {
  return offerOf({ game, options, seats: chairs.length });
}

/** A match of this game against bots that is still waiting for the player. */
export function begunWithBots(offer: Offer): Listing | undefined {
  const alone = ({ chairs }: Listing) => chairs.filter((chair) => !chair?.bot).length === 1;
  return salon.visit.tables.find((table) => table.started && offerListed(table).id === offer.id && alone(table));
}

export function keepInvitation(link?: string): void {
  salon.invitation = link;
  remember('invitation', link);
}

async function arrive(nickname: string): Promise<void> {
  try {
    await call('POST', '/guests', { nickname, invitation: salon.invitation });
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
  await (me ? call('PUT', '/me', { nickname }) : arrive(nickname));
  await refreshVisit();
}
