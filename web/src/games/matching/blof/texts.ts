import { texts } from '../../../i18n';

export const about = texts({
  name: ['Blöf', 'Blöf'],
  blurb: ['Kapalı at, “iki papaz” de. İnanan olursa.', 'Throw face down and say “two kings”. Will they believe you?'],
});

export const options = texts({
  piles: ['Yığın sınırı', 'Pile limit'],
  piles_hint: ['O kadar yığında biten olmazsa eli en az olan kazanır.', 'After so many piles, the smallest hand wins.'],
});

export const items = texts({ cards: ['elde {count} kâğıt', '{count, plural, one {# card} other {# cards}} left'] });
