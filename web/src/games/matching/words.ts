import { texts } from '../../i18n';

/** What several of the family's tables say. */
export const t = texts({
  stock: ['Deste', 'Stock'],
  cards: ['{count, plural, other {kâğıt}}', '{count, plural, one {card} other {cards}}'],
  pass: ['Pas', 'Pass'],
});
