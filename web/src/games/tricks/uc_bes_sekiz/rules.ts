import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Üç kişi, on altışar kâğıt; sıra sola döner. İhale yoktur, hedefler hazırdır: dağıtana 8 el, soldakine 5, sağdakine 3. Hedefini aştığın her el +1, eksik kaldığın her el −1 yazar.
    Bu masada {deals} el oynanır ve en yüksek toplam kazanır.{knockout, select, true { Tek seferde 12 el alan ise maçı hemen kazanır.} other {}}`,
    `The aim
    Three play with sixteen cards each, and the turn goes to the left. Nobody bids: the dealer needs 8 tricks, the player to the left 5, and the third 3. Each trick over your target is +1, and each under it −1.
    This table plays {deals, plural, one {# deal} other {# deals}}, and the highest total wins.{knockout, select, true { But 12 tricks in one deal win the match at once.} other {}}`,
  ],
  exchange: [
    `Alışveriş
    Geçen el fazla aldıysan, her fazlan için eksik kalana bir kâğıt uzatırsın; o da sana o renkteki en büyüğünü verir. Daha büyüğü yoksa kâğıdın geri gelir. İki kişi aynı durumdaysa yeni hedefi büyük olandan başlanır.`,
    `The exchange
    For each trick that you were over in the last deal, you hand a card to someone who was short, and get back their highest of that suit. If they have none higher, your own card returns. Of two players who are both up or both down, the higher new target goes first.`,
  ],
  exchangePicture: ['İkiliyi ver, ası al.', 'Give the two, get the ace.'],
  kitty: [
    `Koz ve yer
    Alışveriş bitince dağıtan kozu seçer. {kitty_first, select, true {Bu masada yerdeki dört kâğıdı alır, sonra dördünü gömer.} other {Dört kâğıt gömer; yerdeki dördü ancak ondan sonra görür.}} Oyunu beşçi açar.`,
    `Trumps and the kitty
    After the exchange the dealer names trumps, {kitty_first, select, true {takes the four cards of the kitty, and buries any four} other {buries four cards, and only then sees the four of the kitty}}. The player who needs 5 leads.`,
  ],
  play: [
    `Oyun
    Atılan renkten verirsin; {must_beat, select, true {bu masada geçebiliyorsan geçmek zorundasın} other {yükseltmek şart değil}}. O renk sende yoksa {must_trump, select, true {çakmak zorundasın} other {ister çakar, ister kaçarsın}}. Koz düştüyse en büyük koz, düşmediyse o rengin en büyüğü alır.`,
    `The play
    Follow suit; {must_beat, select, true {at this table you must beat the trick if you can} other {you need not beat the trick}}. With none of the suit {must_trump, select, true {you must trump} other {you may trump or discard}}. The highest trump wins, or else the highest card of the suit led.`,
  ],
});
