/** What the page knows of the salon: its games, and who the player is. */
import { ABOUT } from '../games';
import type { GameInfo, View, Visit } from '../wire';
import { call } from './api';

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
  me: { nickname: null, address: null } as Visit,
  /** The code of a table that should start as soon as its page is open, so that the first deal is seen. */
  startOnArrival: '',
});

export async function enterSalon(): Promise<void> {
  const [games, me] = await Promise.all([call<GameInfo[]>('GET', '/games'), call<Visit>('GET', '/me')]);
  salon.me = me;
  salon.offers = games.flatMap((game) => {
    const options = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
    const presets = game.presets.map(({ id, seats, options: own }) => {
      return { id, game, preset: id, seats: [seats], usualSeats: seats, options: { ...options, ...own } };
    });
    return [{ id: game.id, game, seats: game.seats, usualSeats: game.usual_seats, options }, ...presets];
  });
}

export function findOffer(id: string): Offer | undefined {
  return salon.offers.find((offer) => offer.id === id);
}

export function describe({ game, preset }: Offer, part: 'name' | 'blurb'): string {
  return ABOUT[game.id].about[preset ? `${preset}_${part}` : part]?.() ?? game.name;
}

/** The last of a game's presets that a table's rules fit, or else the plain game. */
export function offerOf(view: View): Offer {
  const plain = findOffer(view.game)!;
  const preset = plain.game.presets.findLast(
    ({ seats, options }) =>
      seats === view.seats && Object.keys(options).every((name) => options[name] === view.options[name]),
  );
  return (preset && findOffer(preset.id)) ?? plain;
}

/** Become a guest under this nickname, or take it on. */
export async function introduce(nickname: string): Promise<void> {
  const known = salon.me.nickname;
  if (nickname === known) return;
  const answer = await call<Visit>(known ? 'PUT' : 'POST', known ? '/me' : '/guests', { nickname });
  salon.me.nickname = answer.nickname;
}
