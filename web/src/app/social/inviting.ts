import { SvelteSet } from 'svelte/reactivity';
import type { Acquaintance } from '../../wire';
import { request } from '../api';

/** Those whom this page has invited, each as `code id`. */
export const invited = new SvelteSet<string>();

export async function invite(code: string, { id }: Acquaintance): Promise<void> {
  await request('POST', `/tables/${code}/invitations`, { person: id });
  invited.add(`${code} ${id}`);
}
