import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    İki kişi, 24 kâğıt, altışar tane elde. Destenin altında yan yatan kâğıt kozu gösterir. Aldığın lövelerle 66 sayıyı rakibinden önce bulup söylemeye çalışırsın. {show_count, select, true {Bu masada sayılar ekranda görünür.} other {Bu masada sayını içinden tutarsın.}}
    {target} oyun puanına varan kazanır; maç en çok {deals} el sürer.{winner_deals, select, true { Eli kazanan dağıtır.} other {}}`,
    `The aim
    Two play with 24 cards, six in each hand. The card lying across under the stock shows trumps. You race to take 66 points in tricks, and to say so. {show_count, select, true {At this table the counts are shown.} other {At this table you count in your head.}}
    The first to {target} game points wins, within {deals, plural, one {# deal} other {# deals}}.{winner_deals, select, true { The winner of a deal deals the next.} other {}}`,
  ],
  order: ['Büyükten küçüğe: 11, 10, 4, 3, 2 ve 0 sayı.', 'From the top they count 11, 10, 4, 3, 2 and 0.'],
  play: [
    `Deste
    Deste açıkken dilediğin kâğıdı atarsın; her löveden sonra, alan önce olmak üzere birer kâğıt çekilir. Deste tükenince iş ciddileşir: renk vermek, yükseltmek, renk yoksa çakmak şart olur. On ikinci löve 10 sayı fazladır.
    El sendeyken desteyi kapatıp bu kuralları erkenden başlatabilirsin; ama o zaman 66’yı bulmak senin borcundur.`,
    `The stock
    While it is open you may play any card, and after each trick both draw, the winner first. Once it is gone you must follow suit, beat the lead if you can, and trump if you cannot follow. The twelfth trick is worth 10 more.
    On lead you may close the stock and start those rules early, but then you have promised to reach 66.`,
  ],
  marriage: [
    `Yirmi, kırk ve dokuz
    El sendeyken bir rengin papazıyla kızını gösterip biriyle çıkarsan 20, kozda 40 sayarsın; tek löve alamazsan sayılmaz. {late_marriages, select, true {Bu masada deste bitse de kapansa da söylenir.} other {Bu masada yalnız deste açıkken söylenir.}}
    Löven varsa ve el sendeyse koz dokuzunu koyup yerdeki kozu alabilirsin. Rakip kapatırsa bunu o an, lövesiz de yapabilirsin.`,
    `Twenty, forty and the nine
    On lead, show the king and queen of a suit and lead one of them, for 20, or 40 in trumps; it counts only if you take a trick. {late_marriages, select, true {At this table you may do so with the stock gone or closed too.} other {At this table the stock must still be open.}}
    On lead and with a trick, you may swap the nine of trumps for the turn-up. When the other closes you may do it there and then, trick or no trick.`,
  ],
  marriagePicture: ['Koz kupaysa bu çift 40 eder.', 'With hearts as trumps, this pair is 40.'],
  scoring: [
    `“Altmışaltı!”
    Löveyi aldığın ya da evlilik gösterdiğin anda söylersin. Doğruysa 1 oyun puanı; rakip 33’ün altındaysa 2, hiç lövesi yoksa 3.
    Yanlış söyleyen ya da kapatıp çıkamayan rakibine 2 verir; rakip o sırada lövesizse 3. Kimse söylemez, kimse kapatmazsa sayısı çok olan kazanır.`,
    `“Sixty-six!”
    Say it right after taking a trick or showing a marriage. If it is true you score 1 game point; 2 if the other has under 33, and 3 if they have no trick.
    A false call, or a closing that fails, gives the other 2, or 3 if they then had no trick. If nobody calls or closes, the higher count wins.`,
  ],
});
