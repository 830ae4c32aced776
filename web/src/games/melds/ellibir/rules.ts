import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    On dört kâğıdını masaya indirip kurtulmak. İki deste ve her kâğıdın yerini tutan iki jokerle oynanır. İlk indirdiğin perler bu masada en az {threshold} etmelidir{rising, select, true {, senden önce açan varsa onu da geçmelidir} other {}}.`,
    `The aim
    Get your fourteen cards onto the table. There are two packs, and two jokers that stand for any card. At this table the first melds you lay must be worth {threshold}{rising, select, true {, and more than any opening before yours} other {}}.`,
  ],
  scoring: [
    `Yazboz
    Biten {partners, select, true {de eşi de } other {}}bir şey yazmaz. Açamayan 100, açan elinde kalanı yazar; elde kalan joker 25’tir. Jokeri atarak bitmek de, kimse açmadan tek seferde bitmek de bunları ikiye katlar. {deals} elin sonunda en az yazan kazanır.`,
    `The score
    The finisher {partners, select, true {and its partner write} other {writes}} nothing. A seat that never opened writes 100, and one that did what is left in its hand, with 25 for a joker. Finishing with a joker doubles these, and so does finishing in one go before anyone else has opened. After {deals, plural, one {# deal} other {# deals}} the lowest total wins.`,
  ],
});
