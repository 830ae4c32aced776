import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export const options = texts({ ...OPTIONS, threshold: ['Baraj', 'To open'] });

export const items = texts({ ...ITEMS, wild_finish: ['jokerle bitiş ×2', 'joker finish ×2'] });
