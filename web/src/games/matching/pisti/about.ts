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
  bloflu_pisti_name: ['Blöflü Pişti', 'Bluffing Pişti'],
  bloflu_pisti_blurb: [
    'Tek kâğıda kapalı at, “Pişti!” de. İnanır mı, açar mı?',
    'Play face down on a lone card, and call pişti. Will they believe you?',
  ],
  esli_bloflu_pisti_name: ['Eşli Blöflü Pişti', 'Partners’ Bluffing Pişti'],
  esli_bloflu_pisti_blurb: [
    'Blöf serbest; kapalı attığını ortağın da görmez.',
    'Bluff away: not even your partner sees the card.',
  ],
});
