/** From a game and its rules to a chair at a table. */
import type { NewTable } from '../../wire';
import { call, errorOf } from '../api';
import { go } from '../route.svelte';
import { introduce, salon, type Offer } from '../salon.svelte';
import { t } from '../texts';
import { setupOf, type Draft } from './draft';

/** Who takes the other chairs: bots at once, friends who are sent the link, or whoever is looking for the same rules. */
export type Company = 'bots' | 'friends' | 'strangers';

/** Two digits fit on a seat's plate. More are tried when the number is taken. */
const DIGITS = [2, 3, 4, 7];

async function introduceAsGuest([digits, ...longer] = DIGITS): Promise<void> {
  const least = 10 ** (digits - 1);
  try {
    await introduce(t.guest({ number: `${least + Math.floor(Math.random() * 9 * least)}` }));
  } catch (failure) {
    if (!longer.length || errorOf(failure) !== 'nickname_taken') throw failure;
    await introduceAsGuest(longer);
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
