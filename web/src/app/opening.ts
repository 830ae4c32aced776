/** From a game and its rules to a chair at a table. */
import type { NewTable } from '../wire';
import { call, Refused } from './api';
import { go } from './route.svelte';
import { introduce, salon, type Offer } from './salon.svelte';
import { setupOf, type Draft } from './setup';
import { t } from './texts';

/** Who takes the other chairs: bots at once, friends who are sent the link, or whoever is looking for the same rules. */
export type Company = 'bots' | 'friends' | 'strangers';

const NUMBERS_TRIED = 3;

async function introduceAsGuest(tries = NUMBERS_TRIED): Promise<void> {
  try {
    await introduce(t.guest({ number: `${1000 + Math.floor(Math.random() * 99_000)}` }));
  } catch (error) {
    if (tries === 1 || !(error instanceof Refused && error.problem.error === 'nickname_taken')) throw error;
    await introduceAsGuest(tries - 1);
  }
}

/** With no nickname a player keeps the one that they have, and a newcomer is given one. */
export async function openTable(offer: Offer, draft: Draft, company: Company, nickname = ''): Promise<void> {
  if (nickname) await introduce(nickname);
  else if (!salon.visit.me) await introduceAsGuest();
  const setup = setupOf(offer, draft);
  const { code } = await (company === 'strangers'
    ? call<NewTable>('POST', '/lobby/quick', { ...setup, clock: undefined })
    : call<NewTable>('POST', '/tables', setup));
  if (company === 'bots') salon.startOnArrival = code;
  go(`/t/${code}`);
}
