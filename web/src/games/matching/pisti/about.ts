import { texts } from '../../../i18n';

export const about = texts({
  name: ['Pişti', 'Pişti'],
  blurb: [
    'Aynısını at, yeri topla. Tek kâğıda denk getir: pişti!',
    'Match the top card, sweep the pile. Catch a lone one: pişti!',
  ],
  esli_pisti_name: ['Eşli Pişti', 'Partners’ Pişti'],
  esli_pisti_blurb: [
    'Karşındakiyle ortaksın; aldıklarınız birlikte sayılır.',
    'You and the player opposite pool what you take.',
  ],
});
