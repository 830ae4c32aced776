import { texts } from '../../../i18n';

export const options = texts({
  piles: ['Yığın sınırı', 'Pile limit'],
  piles_hint: ['O kadar yığında biten olmazsa eli en az olan kazanır.', 'After so many piles, the smallest hand wins.'],
});

export const items = texts({ cards: ['elde {count} kâğıt', '{count, plural, one {# card} other {# cards}} left'] });
