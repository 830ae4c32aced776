import { settings } from '../storage/settings.svelte';

/** Each in a box from -10 to 10. */
export const SUIT_PATHS: Record<string, string> = {
  S: 'M0-10C2.5-5.5 9-2.5 9 2.5c0 4.6-5.8 5.6-8 2 .2 2.6 1 4.2 2.8 5.5h-7.6c1.8-1.3 2.6-2.9 2.8-5.5-2.2 3.6-8 2.6-8-2C-9-2.5-2.5-5.5 0-10z',
  H: 'M0 9.7C-2.5 5-9.4 1-9.4-4.2c0-6 7.7-7 9.4-1.1 1.7-5.9 9.4-4.9 9.4 1.1C9.4 1 2.5 5 0 9.7z',
  D: 'M0-10Q3.6-4.4 8.2 0 3.6 4.4 0 10-3.6 4.4-8.2 0-3.6-4.4 0-10z',
  C: 'M-2.9-1.9a4.5 4.5 0 1 1 5.8 0A4.5 4.5 0 1 1 1 4.2c.2 2.8 1 4.5 2.8 5.8h-7.6c1.8-1.3 2.6-3 2.8-5.8a4.5 4.5 0 1 1-1.9-6.1z',
};

const TWO_COLOURS: Record<string, string> = { S: '#211c1a', H: '#c22a21', D: '#c22a21', C: '#211c1a' };
const FOUR_COLOURS: Record<string, string> = { ...TWO_COLOURS, D: '#1659b8', C: '#17772f' };

export function suitColour(suit: string): string {
  return (settings.fourColours ? FOUR_COLOURS : TWO_COLOURS)[suit];
}
