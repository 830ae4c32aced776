import { salon } from '../salon.svelte';

export const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** Whether the salon is open to this machine alone. */
export const linksAreLocal = () => local && !salon.visit.address;

/** A path of the salon's as others can open it, which on the host's own machine is by its household address. */
export function fullLink(path: string): string {
  return ((local && salon.visit.address) || location.origin) + path;
}
