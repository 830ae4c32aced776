/** "Rakip bul". */
import type { NewTable, Seek } from '../../wire';
import { request } from '../api';
import { go } from '../route.svelte';
import type { Offer } from '../salon.svelte';
import { noteSearch } from '../social/searches';
import { draftOf, rulesOf, type Draft } from './draft';
import { beKnown } from './opening';

/** A term that is left out of a search is left open. Strangers never play without a clock. */
function searchOf(offer: Offer, draft: Draft, anyRules: boolean): Seek {
  const { clock, pace, help, ...rules } = rulesOf(offer, draft);
  const usual = draftOf(offer);
  return {
    ...rules,
    any_rules: anyRules,
    clock: (!offer.game.fixed_clock && clock) || undefined,
    pace: anyRules && pace === usual.pace ? undefined : pace,
    help: anyRules && help === usual.help ? undefined : help,
  };
}

/** Goes to the table, and gives its code. */
export async function seek(offer: Offer, draft: Draft, anyRules: boolean, nickname: string): Promise<string> {
  await beKnown(nickname);
  const { code } = await request<NewTable>('POST', '/lobby/quick', searchOf(offer, draft, anyRules));
  noteSearch(code);
  go(`/t/${code}`);
  return code;
}
