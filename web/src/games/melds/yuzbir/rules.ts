import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Yirmi bir taşını masaya indirip kurtulmak; {deals} elin sonunda en az ceza yazan kazanır.{partners, select, true { Eşlerin cezaları toplanır; biri biterse öbürünün eli sayılmaz.} other {}}`,
    `The aim
    Get your twenty-one tiles onto the table. After {deals, plural, one {# deal} other {# deals}} the fewest penalty points win.{partners, select, true { Partners add their points, and when one finishes the other’s hand is not counted.} other {}}`,
  ],
  opening: [
    `El açmak
    Per, bir renkten art arda en az üç sayı (13’ten sonra 1 gelmez) ya da bir sayının üç dört ayrı rengidir. İlk indirdiğin perlerin toplamı 101’i bulmalıdır; ya da en az beş çift indirirsin. Hangisiyle açtıysan o el hep onunla gidersin. Dördü de çift açarsa el bozulur.{rising, select, true { Bu masa katlamalı: senden önce aynı türden açanı en az bir sayı, ya da bir çift geçmelisin.} other {}}`,
    `Opening
    A meld is three or more numbers in a row in one colour (no 1 after 13), or one number in three or four colours. The first melds you lay must add up to 101; or you lay five pairs or more. You keep to that way for the deal. If all four open with pairs, the deal is void.{rising, select, true { This table is rising: you must beat any earlier opening of the same way by a point, or by a pair.} other {}}`,
  ],
  scoring: [
    `Yazboz
    Biten −101 yazar. Açamayan 202, açan elinde kalan sayıları (çift açtıysa iki katını) yazar. Biten okey attıysa, çift açtıysa ya da kimse açmadan tek seferde bittiyse (elden) bunların her biri yazılanları ikiye katlar.
    Katlanmayan 101’lik cezalar: okey atmak, masaya işlenebilecek bir taşı (işlek) atmak, açtığın hâlde elinde okeyle yakalanmak.`,
    `The score
    The finisher writes −101. A seat that never opened writes 202, and one that did the numbers left in its hand, twice over if it opened with pairs. All of this doubles if the finisher threw the okey, again if it opened with pairs, and again if it finished in one go before anyone else had opened (elden).
    Fines of 101, never doubled: throwing the okey, throwing a tile that fits the table (işlek), and being caught with an okey after opening.`,
  ],
});
