import { texts } from '../../../i18n';

export const t = texts({
  aim: [
    `Amaç
    İki kişi, dokuzar taş. Rakibini iki taşa düşüren ya da kıpırdayamaz hâle getiren kazanır. Beyaz başlar; rövanşta renkler değişir.`,
    `The aim
    Two players have nine stones each. You win by bringing your opponent down to two, or by leaving them no move. White starts, and in a rematch the colours change.`,
  ],
  play: [
    `Önce diz, sonra sür
    Taşlar tahtaya teker teker, sırayla iner; boş olan her nokta serbesttir. Hepsi inince artık her hamlede bir taş, çizgi üzerinden yanındaki boş noktaya kayar. Pas yoktur.
    {flying, select, true {Üç taşa düşen uçar: çizgilere bakmadan dilediği boş noktaya konar.} other {Bu masada uçma yok: üç taşın kalsa da çizgiden gidersin.}}`,
    `Place, then move
    Take turns to put a stone on any empty point. Once all are down, a turn slides one stone along a line to the next point, if it is empty. There is no passing.
    {flying, select, true {A player who is down to three stones flies, to any empty point.} other {There is no flying at this table: even three stones keep to the lines.}}`,
  ],
  mill: [
    `Üçlü
    Bir çizginin üç noktasını da tuttuğun anda rakibin bir taşını tahtadan kaldırırsın; aynı hamlede iki üçlü kursan da bir taş. Üçlüde duran taşa, rakibin açıkta taşı varken dokunulmaz. Üçlünü bozup yeniden kurmak serbesttir, her seferinde taş alırsın.`,
    `Mills
    The moment you hold all three points of a line, take one of your opponent’s stones off the board; just one, even for two mills at once. A stone in a mill is safe while its owner has one outside a mill. You may open a mill and close it again, and it takes a stone every time.`,
  ],
  millPicture: [
    'Beyaz üçlüyü kurdu; yalnız açıktaki siyahı alabilir.',
    'White has a mill, and may take only the loose black stone.',
  ],
  draw: [
    `Beraberlik
    Taşlar üçüncü kez aynı yerlere gelir, sıra da aynı kişide olursa oyun berabere biter; buna yol açacak hamle = ile işaretlenir.{quiet_limit, plural, =0 {} other { Bu masada # hamle boyunca taş alınmaması da beraberliktir.}}`,
    `Draws
    The third time the stones stand the same with the same player to move, the game is drawn; a move that would do it is marked =.{quiet_limit, plural, =0 {} one { At this table so is one move without a take.} other { At this table # moves without a take are a draw too.}}`,
  ],
});
