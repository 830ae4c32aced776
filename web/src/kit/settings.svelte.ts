import { recall, remember } from './storage';

const defaults = {
  language: 'tr' as 'tr' | 'en',
  sound: true,
  fourColours: false,
  homeOnRight: true,
  lightCheckers: true,
  pips: true,
};

/** What a player has chosen on this device. */
export const settings = $state({ ...defaults, ...recall<Partial<typeof defaults>>('settings') });

export function saveSettings(): void {
  remember('settings', settings);
}
