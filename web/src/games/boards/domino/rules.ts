import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    Taşlarını herkesten önce bitirip rakipte kalan noktaları yazarsın. {target} sayıya ilk varan kazanır.{partners, select, true { Karşındakiyle ortaksın: biriniz bitince ikiniz de kazanırsınız, ama birbirinizin taşını görmezsiniz.} other {}}`,
    `The aim
    Be first to lay all your tiles, and score the pips that your rivals are left with. The first to {target} wins.{partners, select, true { You and the player opposite are partners: either going out wins the deal for both, but you do not see each other’s tiles.} other {}}`,
  ],
  deal: [
    `Açılış
    Yedişer taş alınır{seats, plural, =4 {; ortada taş kalmaz} other {, artanlar havuzda kapalı bekler}}. İlk taş, ellerdeki en büyük çifttir; çift yoksa en ağır taş.{opener, select, winner { Bu masada bir eli bitiren, sonrakini dilediği taşla açar.} other {}}`,
    `The opening
    Everyone takes seven tiles{seats, plural, =4 {, which leaves none over} other {, and the rest wait face down in the pool}}. The highest double held is laid first; failing a double, the heaviest tile.{opener, select, winner { At this table whoever goes out opens the next deal, with any tile.} other {}}`,
  ],
  turn: [
    `Sıran gelince
    Uçlardan birinin sayısını taşıyan bir taşı oraya yanaştırırsın; taşın öbür yarısı yeni uç olur. İki uca da gidiyorsa yerini sen seçersin. Çiftler yan yatar ama zinciri çatallandırmaz.
    Koyabiliyorsan koymak zorundasın. {seats, plural, =4 {Koyamıyorsan pas dersin} other {Koyamıyorsan uyanı bulana kadar havuzdan çekersin; havuz tükenmişse pas dersin}}.`,
    `Your turn
    Lay a tile against an end that shows one of its numbers, and its other half becomes the new end. If it fits both, you choose. Doubles lie crosswise, but the chain never branches.
    If you can play, you must. {seats, plural, =4 {If not, you pass} other {If not, draw from the pool until a tile fits; once it is empty, you pass}}.`,
  ],
  turnPicture: ['Bu zincire birli ya da dörtlü bir taş gider.', 'This chain takes a tile with a one or a four.'],
  scoring: [
    `Sayılar
    Biten taraf, rakiplerin elindeki bütün noktaları yazar. Herkes art arda pas derse oyun kapanır: eli en hafif olan taraf {blocked, select, total {rakiplerin noktalarını} other {rakiplerin noktalarından kendininkini düşüp kalanı}} yazar. En hafifler eşitse kimse yazmaz.`,
    `The count
    The side that goes out scores every pip in its rivals’ hands. If all pass in a row the deal is blocked, and the side with the fewest pips scores {blocked, select, total {its rivals’ pips} other {its rivals’ pips less its own}}. If the fewest is shared, nobody scores.`,
  ],
});
