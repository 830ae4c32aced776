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
    Per, bir renkten art arda en az üç sayı (13’ten sonra 1 gelmez) ya da bir sayının üç dört ayrı rengidir. İlk indirdiğin perlerin toplamı 101’i bulmalıdır; ya da en az beş çift indirirsin. Hangisiyle açtıysan o el hep onunla gidersin.{seats, select, 4 { Dördü de çift açarsa el bozulur.} other {}}{rising, select, true { Bu masa katlamalı: senden önce aynı türden açanı en az bir sayı, ya da bir çift geçmelisin.{sparesPartner, select, true { Eşinin açtığı barajını yükseltmez.} other {}}} other {}}
    {free_finish, select, true {Yirmi bir taşının hepsini tek seferde per olarak indirirsen baraj aranmaz.} other {}}`,
    `Opening
    A meld is three or more numbers in a row in one colour (no 1 after 13), or one number in three or four colours. The first melds you lay must add up to 101; or you lay five pairs or more. You keep to that way for the deal.{seats, select, 4 { If all four open with pairs, the deal is void.} other {}}{rising, select, true { This table is rising: you must beat any earlier opening of the same way by a point, or by a pair.{sparesPartner, select, true { Your partner’s opening does not raise your bar.} other {}}} other {}}
    {free_finish, select, true {If you lay all twenty-one tiles at once, in runs and groups, they need no threshold.} other {}}`,
  ],
  scoring: [
    `Yazboz
    Biten −101 yazar. Açamayan 202, açan elinde kalan sayıları (çift açtıysa iki katını) yazar. Biten okey attıysa, çift açtıysa ya da kimse açmadan tek seferde bittiyse (elden) bunların her biri yazılanları ikiye katlar.`,
    `The score
    The finisher writes −101. A seat that never opened writes 202, and one that did the numbers left in its hand, twice over if it opened with pairs. All of this doubles if the finisher threw the okey, again if it opened with pairs, and again if it finished in one go before anyone else had opened (elden).`,
  ],
  fines: [
    `Cezalar
    Cezalar katlanmaz, bitince de silinmez. Açtığın hâlde elinde okeyle yakalanmak 101’dir{partners, select, true { (eşin bittiyse sayılmaz)} other {}}.
    {discard_fines, select, true {Okey atmak da masaya işlenebilecek bir taşı (işlek) atmak da 101’dir.} other {Bu masada okey ya da işlek atmanın cezası yoktur.}}
    {take_fine, select, true {Senden sonraki, attığın taşı alıp onunla açarsa taşın 10 katını, çift açarsa 20 katını yazarsın. Okey de sahte okey de okeyin sayısı kadardır.} other {}}
    {swap_fine, select, true {Yere koyduğun okeyi bir rakibin alırsa 101 yazarsın; per kimin olursa olsun. Her okeyin üstünde onu koyanın yüzü durur.} other {}}
    {opening_bonus, select, true {Bir de ödül var: tek seferde 151 ya da üstüyle, veya en az yedi çiftle açan 101 siler.} other {}}`,
    `Fines
    Fines are never doubled, and finishing does not wipe them. Being caught with an okey after opening costs 101{partners, select, true {, unless your partner finished} other {}}.
    {discard_fines, select, true {Throwing the okey, or a tile that fits the table (işlek), costs 101.} other {At this table no throw is fined, not even the okey or a tile that fits the table.}}
    {take_fine, select, true {If the next player takes your discard and opens with it, you write 10 times its number, or 20 times if they open with pairs. The okey and the false okey count the okey’s number.} other {}}
    {swap_fine, select, true {If a rival swaps out an okey that you put down, in anyone’s meld, you write 101. Each okey on the table bears the face of whoever put it there.} other {}}
    {opening_bonus, select, true {There is a bonus too: an opening of 151 or more, or of seven pairs or more, takes 101 off.} other {}}`,
  ],
});
