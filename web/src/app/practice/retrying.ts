import type { NewTable, Retry } from '../../wire';
import { request } from '../api';
import { go } from '../route.svelte';
import { beKnown } from '../setup/opening';

/** Goes to a new practice table, at this seat and moment of a finished match. */
export async function retry({ code, ...moment }: Retry, seat: number): Promise<void> {
  await beKnown();
  go(`/t/${(await request<NewTable>('POST', `/tables/${code}/retries`, { ...moment, seat })).code}`);
}
