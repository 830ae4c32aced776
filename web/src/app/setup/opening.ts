/** From a game and its rules to a chair at a table. */
import type { NewTable } from '../../wire';
import { errorOf, request } from '../api';
import { go } from '../route.svelte';
import { begunWithBots, clubRulesOf, introduce, salon, type Offer } from '../salon.svelte';
import { t } from '../texts';
import { setupOf, type Draft } from './draft';
import { withRules } from './remembered';

/** Who takes the other chairs: bots at once, or friends who are invited. */
export type Company = 'bots' | 'friends';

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
export async function beKnown(nickname = ''): Promise<void> {
  if (nickname) await introduce(nickname);
  else if (!salon.visit.me) await introduceAsGuest();
}

/** Goes to the table, and gives its code. */
export async function openTable(offer: Offer, draft: Draft, company: Company, nickname = ''): Promise<string> {
  await beKnown(nickname);
  const { code } = await request<NewTable>('POST', '/tables', setupOf(offer, draft));
  if (company === 'bots') salon.startOnArrival = code;
  go(`/t/${code}`);
  return code;
}

/** By the club's rules or else the usual; or on with the match that was begun, which a second would only bury. */
export async function playWithBots(offer: Offer): Promise<void> {
  const begun = begunWithBots(offer);
  if (begun) go(`/t/${begun.code}`);
  else await openTable(offer, withRules(offer, clubRulesOf(offer)), 'bots');
}
