import { recall, remember } from './index';

const defaults = {
  language: 'tr' as 'tr' | 'en',
  sound: true,
  vibration: true,
  tips: true,
  /** The games whose first deal has explained itself. */
  explained: [] as string[],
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
