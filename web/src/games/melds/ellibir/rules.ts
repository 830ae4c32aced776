import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    On dört kâğıdını masaya indirip kurtulmak. İki deste ve her kâğıdın yerini tutan iki jokerle oynanır. İlk indirdiğin perler bu masada en az {threshold} etmelidir{rising, select, true {, senden önce perle açan varsa onu da geçmelidir} other {}}.`,
    `The aim
    Get your fourteen cards onto the table. There are two packs, and two jokers that stand for any card. At this table the first melds you lay must be worth {threshold}{rising, select, true {, and more than any opening of melds before yours} other {}}.`,
  ],
  pairs: [
    `Çift açmak
    Bu masada, kaç ettiğine bakılmadan, en az beş çiftle de açılır{rising, select, true {; senden önce çift açan varsa ondan bir çift fazlası gerekir} other {}}. Çift, aynı kâğıttan iki tanedir; joker her kâğıda eş olur, ama iki joker çift sayılmaz.
    Çift açan yeni per, per açan çift indiremez. İkisi de yerdeki perlere işler ve joker alır; çifte işlenmez. Çift açanın elinde kalan iki kat yazılır; çift açan biterse ötekilerin cezası da ikiye katlanır.`,
    `Opening with pairs
    At this table five pairs or more open too, whatever they are worth{rising, select, true {; you need one pair more than any opening of pairs before yours} other {}}. A pair is two of the very same card. A joker pairs with any card, but not with the other joker.
    After opening with pairs you lay no new melds, and after melds no pairs. Either way you may lay off and swap jokers; nothing is added to a pair. What is left in a hand that opened with pairs counts double, and if such a hand finishes, the others’ points double too.`,
  ],
  scoring: [
    `Yazboz
    Biten {partners, select, true {de eşi de } other {}}bir şey yazmaz. Açamayan 100, açan elinde kalanı yazar; elde kalan joker 25’tir. Jokeri atarak bitmek de, kimse açmadan tek seferde bitmek de bunları ikiye katlar. {deals} elin sonunda en az yazan kazanır.`,
    `The score
    The finisher {partners, select, true {and its partner write} other {writes}} nothing. A seat that never opened writes 100, and one that did what is left in its hand, with 25 for a joker. Finishing with a joker doubles these, and so does finishing in one go before anyone else has opened. After {deals, plural, one {# deal} other {# deals}} the lowest total wins.`,
  ],
});
