import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export const about = texts({
  name: ['51', '51'],
  blurb: ['İki deste, iki joker. Elli biri bulan açar.', 'Two packs, two jokers. Open with fifty-one.'],
});

export const options = texts({ ...OPTIONS, threshold: ['Baraj', 'To open'] });

export const items = texts({ ...ITEMS, wild_finish: ['jokerle bitiş ×2', 'joker finish ×2'] });
