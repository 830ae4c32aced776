import { texts } from '../../i18n';

/** By game, what its first deal says in each `phase`. */
export const tips = texts({
  koz_maca: [
    '{phase, select, bid {Koz maça. Kaç el alacağını seç ve söyle; sözünü tutamazsan batarsın.} other {Yerdeki renkten at, geçebiliyorsan geç. O renk sende yoksa maça çak.}}',
    '{phase, select, bid {Spades are trumps. Pick how many tricks you will take; fall short and you go down.} other {Follow suit, and beat the trick if you can. With none of the suit, play a spade.}}',
  ],
  ihaleli: [
    '{phase, select, bid {İhaleyi alan kozu seçer, o kadar eli de almak zorundadır. Elin zayıfsa pas de.} trump {İhaleyi alan kozu söyler. En uzun renk çoğu zaman en iyisidir.} bury {İhaleyi alan, işine yaramayan kâğıtları gömer.} open {Elin yere açıldı; bu el senin kâğıtlarını da eşin oynar. Sen seyret.} other {Yerdeki renkten at, geçebiliyorsan geç. O renk sende yoksa koz çak.}}',
    '{phase, select, bid {The highest bidder names trumps, and must take that many tricks. Pass with a weak hand.} trump {The bidder names trumps. The longest suit is usually best.} bury {The bidder buries the cards that are of least use.} open {Your hand lies open, and your partner plays it this deal. You only watch.} other {Follow suit, and beat the trick if you can. With none of the suit, play a trump.}}',
  ],
  esli_koz_maca: [
    '{phase, select, bid {Eşin karşında, koz maça. Kaç el alacağını söyle; ikinizin sözü toplanır.} other {Yerdeki renkten at; yoksa maça çakabilirsin. Eşinin aldığı el de senindir.}}',
    '{phase, select, bid {Your partner is opposite, and spades are trumps. Bid your tricks; your two bids add up.} other {Follow suit; with none you may play a spade. Your partner’s tricks are yours too.}}',
  ],
  king: [
    '{phase, select, choose {Sırası gelen oyunu seçer: cezada almaktan kaçarsın, kozda el toplarsın.} other {Yerdeki renkten at. Oyun sol üstte yazar: cezaysa almamaya, kozsa almaya bak.}}',
    '{phase, select, choose {Each in turn chooses the game: in a penalty you dodge, in trumps you take tricks.} other {Follow suit. The game is named top left: dodge in a penalty, take tricks in trumps.}}',
  ],
  maca_kizi: [
    '{phase, select, pass {Kurtulmak istediğin üç kâğıdı seç ve ver. Her kupa 1, maça kızı 13 ceza.} other {Yerdeki renkten at. Kupa ya da maça kızı olan eli alma; az yazan kazanır.}}',
    '{phase, select, pass {Pick three cards to be rid of, and pass them. Each heart costs 1, the queen of spades 13.} other {Follow suit. Avoid tricks with hearts or the queen of spades; the lowest score wins.}}',
  ],
  uc_bes_sekiz: [
    '{phase, select, trump {Hedefler 3, 5 ve 8 el. Hedefi 8 olan dağıtan, kozu söyler.} bury {Dağıtan dört kâğıt gömer, yerdeki dördünü alır.} other {Yerdeki renkten at. Hedefin adının altında: fazla aldığın el artı, eksiğin eksi yazar.}}',
    '{phase, select, trump {The targets are 3, 5 and 8 tricks. The dealer, who needs 8, names trumps.} bury {The dealer buries four cards, and takes the four in the middle.} other {Follow suit. Your target is under your name: tricks over it score, and those short cost.}}',
  ],
  pinik: [
    '{phase, select, bid {Eşinle açmalardan ve lövelerden kaç sayı çıkaracağınızı söyle, ya da pas de.} trump {İhaleyi alan kozu söyler; açmalar kendiliğinden sayılır.} other {Renge uy, yoksa koz çak. As en büyüktür, ardından onlu gelir.}}',
    '{phase, select, bid {Bid the points that you and your partner will make from melds and tricks, or pass.} trump {The bidder names trumps; melds are counted for you.} other {Follow suit, or else play a trump. The ace is highest, and the ten comes next.}}',
  ],
  altmisalti: [
    'As 11, onlu 10, papaz 4, kız 3, vale 2. Aldıklarını say; 66’yı bulunca “66!” de.',
    'Ace 11, ten 10, king 4, queen 3, jack 2. Count what you win, and call “66!” when you have it.',
  ],
});
