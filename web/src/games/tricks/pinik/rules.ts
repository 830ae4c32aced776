import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Karşındakiyle eşsin; sıra sola döner. Destede beş kâğıdın her renkte dörder eşi vardır, herkese yirmi tane düşer. Sayı hem elindeki açmalardan hem aldığın lövelerden gelir. Bir takım {target} sayıyı bulunca ya da {deals} el dolunca önde olan kazanır.`,
    `The aim
    Your partner sits opposite, and the turn goes to the left. The pack has five ranks, with four of every card, and each player gets twenty. You score both for melds in your hand and for the tricks you take. When a side reaches {target}, or after {deals, plural, one {# deal} other {# deals}}, the higher wins.`,
  ],
  order: [
    'Onlu papazdan büyüktür. Değerleri: 11, 10, 4, 3, 2.',
    'The ten outranks the king. They count 11, 10, 4, 3 and 2.',
  ],
  auction: [
    `İhale
    Takımının toplayacağı sayıya teklif verirsin: açılış en az 550, artırmalar 10 ile 50 arası. Pas diyen bir daha konuşmaz. {dealer_bids, select, true {Bu masada ilk üç kişi pas derse dağıtan ihaleye girmek zorundadır.} other {Kimse girmezse el yazılmadan geçer.}} İhaleyi alan kozu söyler ve oyunu açar.`,
    `The auction
    You bid what your side will score: at least 550 to open, then raises of 10 to 50. A pass is final. {dealer_bids, select, true {At this table, after three passes the dealer must bid.} other {If nobody bids, the deal is thrown in.}} The winner names trumps and leads.`,
  ],
  melds: [
    `Açmalar
    Koz belli olunca herkesin açması kendiliğinden gösterilip sayılır; kâğıtlar elde kalır. Aynı kâğıt birkaç açmaya girebilir, yalnız serideki papazla kız bir de koz evlisi olmaz. Sayılar tek, çift, üçlü ve dörtlü içindir.`,
    `Melds
    Once trumps are named, everyone’s melds are shown and counted for them, and the cards stay in hand. One card may serve in several, except that a run’s king and queen are not also a trump marriage. The points are for one, two, three and four copies.`,
  ],
  run: ['Koz serisi: 150, 1500, 2250, 3000', 'A run in trumps: 150, 1500, 2250, 3000'],
  marriage: ['Evli: her biri 20, kozda 40', 'A marriage: 20 each, or 40 in trumps'],
  pinik: ['Pinik: 40, 300, 600, 900', 'Pinochle: 40, 300, 600, 900'],
  around: [
    `Her renkten bir tane
    Dört as: 100, 1000, 1500, 2000.
    Dört papaz: 80, 800, 1200, 1600.
    Dört kız: 60, 600, 900, 1200.
    Dört vale: 40, 400, 600, 800.`,
    `One of each suit
    Aces: 100, 1000, 1500, 2000.
    Kings: 80, 800, 1200, 1600.
    Queens: 60, 600, 900, 1200.
    Jacks: 40, 400, 600, 800.`,
  ],
  play: [
    `Löveler ve yazboz
    Atılan renkten verirsin, yoksa çakarsın; yükseltmek şart değil. İki eş kâğıttan önce atılan üstündür. Son löve 20 eder; lövelerde toplam 500 sayı vardır.
    İhaleci takım açmaları ve löveleriyle teklifini bulursa hepsini yazar, bulamazsa teklifi kadar batar. Rakip her durumda topladığını yazar.`,
    `Tricks and the score
    Follow suit, or else trump; you need not beat the trick. Of two identical cards the first wins. The last trick is worth 20, which makes 500 in all.
    If the bidding side’s melds and tricks reach its bid it scores them all, and otherwise it loses the bid. The other side always scores what it made.`,
  ],
});
