import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Dört kişi, herkes kendi hesabına; sıra sola döner. Burada puan cezadır: aldığın ellerdeki her kupa 1, maça kızı 13 yazar. Biri {target} puanı bulunca ya da {deals} el dolunca en az puanı olan kazanır.`,
    `The aim
    Four play, each alone, and the turn goes to the left. Points are bad: each heart in your tricks is 1, and the queen of spades 13. When someone reaches {target}, or after {deals, plural, one {# deal} other {# deals}}, the lowest total wins.`,
  ],
  aimPicture: ['Kız tek başına on üç kupa eder.', 'The queen alone is as bad as thirteen hearts.'],
  passing: [
    `Kâğıt vermek
    Oyundan önce herkes aynı anda üç kâğıt ayırır: ilk el sola, sonra sağa, sonra karşıya.{hold, select, true { Dördüncü elde kimse vermez.} other {}} Sana gelenleri ancak dört kişi de seçince görürsün.`,
    `Passing
    Before the play all four set three cards aside at once: for the left in the first deal, then the right, then across.{hold, select, true { In the fourth deal nobody passes.} other {}} You see what you get only when all have chosen.`,
  ],
  play: [
    `Oyun
    İlk kâğıt sinek ikilisidir. Atılan renkten verirsin; koz yoktur, o rengin en büyüğü eli alır. Rengin bittiyse dilediğini atarsın.
    {clean_first, select, true {Bu masada ilk ele ceza atılmaz; elinde başka kâğıt yoksa o ayrı.} other {Bu masada ilk ele de ceza atılabilir.}} {must_break, select, true {Kupa düşmeden kupayla çıkılmaz.} other {Kupayla istediğin zaman çıkabilirsin.}}`,
    `The play
    The two of clubs is led first. Follow suit; there are no trumps, so the highest card of that suit wins. With none of it, throw what you like.
    {clean_first, select, true {At this table no penalty card goes to the first trick, unless you hold nothing else.} other {At this table penalty cards may go to the first trick too.}} {must_break, select, true {A heart may not be led until one has been played.} other {Hearts may be led at any time.}}`,
  ],
  playPicture: [
    'Karosu biten kızı atar; karo papazı 13 ceza yer.',
    'Out of diamonds, one drops the queen: the king takes 13.',
  ],
  moon: [
    `Kafa atmak
    Bütün kupaları ve kızı tek başına toplarsan iş tersine döner: {moon, select, add {sen hiç yazmazsın, öteki üç kişi 26’şar yazar} other {puanından 26 düşülür}}.`,
    `Shooting the moon
    Take every heart and the queen, and the tables turn: {moon, select, add {you score nothing, and the other three 26 each} other {26 comes off your total}}.`,
  ],
});
