import { texts } from '../../../i18n';

export const about = texts({
  name: ['King', 'King'],
  blurb: ['Üç ceza, iki koz. Rıfkı kime kalacak?', 'Three penalties, two trumps. Who gets stuck with Rıfkı?'],
  kahve_king_name: ['Kahve King', 'Kahve King'],
  kahve_king_blurb: [
    'Ceza saklamak yok: fırsatı gelen yedirir.',
    'No holding back: a penalty card must go when it can.',
  ],
});
