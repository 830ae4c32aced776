import { texts } from '../../../i18n';

export const about = texts({
  name: ['Tavla', 'Tavla'],
  blurb: ['Kapını al, açığını sakla, marsa dikkat.', 'Turkish backgammon: no cube, and a mars counts double.'],
  modern_tavla_name: ['Modern Tavla', 'Modern Tavla'],
  modern_tavla_blurb: [
    'Kulüp usulü: küp var, maç 7’de biter.',
    'Backgammon as clubs play it: the cube, and a match to 7.',
  ],
  deal: ['{number}. oyun', 'Game {number}'],
});
