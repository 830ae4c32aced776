import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Dört kişi, herkes kendi hesabına. Önünde ne kadar az ceza birikirse o kadar iyi. Bu masada {deals} el oynanır; sonunda cezası en düşük iki kişi kazanır. Toplamlar eşitse son elde, o da eşitse bir öncekinde daha az yiyen öne geçer.`,
    `The aim
    Four play, each alone, and the less penalty piles up before you the better. This table plays {deals, plural, one {# deal} other {# deals}}, and the two lowest totals win. Between equal totals, whoever took less in the last deal is ahead, then in the one before.`,
  ],
  deal: [
    `Dağıtım
    Ortada dört kâğıt açık durur; gidenin yerine yenisi gelmez. Elindeki dört kâğıt bitince dört tane daha alırsın, bir elde üç kez dağıtılır. Sıra sağa döner. Hangi kâğıdı atacağın sana kalmış; renge bakılmaz, yalnız değere bakılır.`,
    `The deal
    Four cards lie open in the middle, and none is replaced. You hold four cards at a time, three times in a deal. Play goes to the right. You may play any card; only its rank matters, never its suit.`,
  ],
  load: [
    `Yandakine işlemek
    Attığın kâğıdın eşi açılanlar arasındaysa, atılanların tepesindeyse ya da kendi cezanın tepesindeyse hepsi toplanır, seninkiyle birlikte sağındakinin önüne gider. Yediğin cezadan kurtulmanın tek yolu budur.`,
    `Loading your neighbour
    If your card has the rank of any open cards, of the top discard, or of the top of your own penalty pile, they are all gathered up and go with it to the player on your right. That is the only way to be rid of a penalty.`,
  ],
  loadPicture: ['İki kız açıktı; üçü birden yandakine.', 'Two queens lay open: all three go next door.'],
  otherwise: [
    `Eşi yoksa
    Bunların hiçbiri tutmuyor ama bir rakibin cezasının tepesinde aynısı duruyorsa kâğıdın oraya eklenir. O da yoksa atılanların üstünde kalır. Altta kalan kâğıt, üstü açılana kadar hiçbir şeyle eşleşmez.`,
    `Otherwise
    Failing those, a card that matches the top of a rival’s penalty pile is added to it. Any other stays on the discards. A covered card matches nothing until it is uncovered.`,
  ],
  scoring: [
    `Cezalar
    Üçlü 30, vale 20; as, papaz ve kız 10; gerisi üstünde yazan kadar. El bitince önündekiler hanene yazılır, ortada kalanlar kimseye yazılmaz.
    Her cezanın altında iki sayı durur: tepede aynı kâğıttan kaç tane olduğu ve cezanın tutarı. Adının altındaki sayı önceki ellerin toplamıdır.`,
    `Penalties
    A three is 30 and a jack 20; an ace, king or queen is 10; any other is its number. At the end of a deal your pile is written against you, and what is left in the middle against nobody.
    Each pile shows two numbers: how many of one rank lie on top, and its penalty. The figure under your name is the total of earlier deals.`,
  ],
});
