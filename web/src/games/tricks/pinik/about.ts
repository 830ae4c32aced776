import { texts } from '../../../i18n';

export const about = texts({
  name: ['Pinik', 'Pinochle'],
  blurb: [
    'Seksen kâğıt, yirmi löve. Aç, say, kontratı çıkar.',
    'Eighty cards, twenty each. Meld, count, make the contract.',
  ],
});
