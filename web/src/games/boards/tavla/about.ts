import { texts } from '../../../i18n';

export const about = texts({
  name: ['Tavla', 'Tavla'],
  blurb: ['Kapını al, açığını sakla, marsa dikkat.', 'Turkish backgammon: no cube, and a mars counts double.'],
  deal: ['{number}. oyun', 'Game {number}'],
});
