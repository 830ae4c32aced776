/** How long a search for players has gone on. */
import { recall, remember } from '../../storage';
import { timeUntil } from '../../kit/ticking.svelte';

const LONG_WAIT = 30_000;
const KEPT = 5;

type Search = [code: string, began: number];

export function noteSearch(code: string): void {
  remember('searches', [[code, Date.now()], ...(recall<Search[]>('searches') ?? [])].slice(0, KEPT));
}

/** Whether it is time to offer bots. It is for a search that this browser did not begin. Reading it follows the time. */
export function hasWaitedLong(code: string): boolean {
  const [, began] = recall<Search[]>('searches')?.find(([each]) => each === code) ?? [code, 0];
  return timeUntil(began + LONG_WAIT) === 0;
}
