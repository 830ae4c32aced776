import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Istakandaki on dört taşı herkesten önce perlere ayırmak. Per, bir renkten art arda en az üç sayı ya da bir sayının üç dört ayrı rengidir. 13’ten sonra 1 gelebilir, ama seri orada durur. Yedi çift de eli bitirir.`,
    `The aim
    Be the first to part the fourteen tiles on your rack into melds: three or more numbers in a row in one colour, or one number in three or four colours. A 1 may follow a 13, but the run stops there. Seven pairs finish too.`,
  ],
  turn: [
    `Sıran gelince
    Ortadan çek ya da solundakinin attığını al, sonra sağına bir taş at. Eli başlatanın on beş taşı olduğu için o yalnızca atar. Elin tamamsa artan taşı ortaya bırak ya da seçip “Bitir”e bas. Ortadaki taşlar tükenirse el berabere kalır.
    {gosterge, select, true {Göstergenin eşi sendeyse ilk sıranda, taş çekmeden önce “Göster” diyebilirsin.} other {Bu masada gösterge gösterilmez.}}`,
    `Your turn
    Draw from the middle or take what your left neighbour threw, then throw a tile to your right. The starter has fifteen tiles, and so only throws. When your rack is complete, drop the spare tile in the middle, or pick it and press “Finish”. If the stock runs out the deal is drawn.
    {gosterge, select, true {If you hold the indicator’s twin you may “Show” it on your first turn, before you draw.} other {The indicator is not shown at this table.}}`,
  ],
  scoring: [
    `Yazboz
    Herkes {points} ile başlar. Biri bitince {partners, select, true {karşı takımdan} other {öteki üç kişiden}} 2 düşülür; çiftten ya da okey atarak biterse 4, ikisi birdense 8. Gösterge 1 düşürür. Sıfıra inen olunca, en geç {deals}. elin sonunda, en yüksekte kalan kazanır.`,
    `The score
    Everyone starts on {points}. A finish costs {partners, select, true {the other side} other {each of the others}} 2; with pairs, or by throwing the okey, 4; with both, 8. Showing costs them 1. When someone is down to nothing, or after deal {deals}, the highest score wins.`,
  ],
});
