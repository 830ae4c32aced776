import { texts } from '../../../i18n';

export const about = texts({
  name: ['51', '51'],
  blurb: ['İki deste, iki joker. Elli biri bulan açar.', 'Two packs, two jokers. Open with fifty-one.'],
});
