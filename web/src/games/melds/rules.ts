/** The passages that several meld games' rules pages share. */
import { texts } from '../../i18n';

export const t = texts({
  okey: [
    `Gösterge ve okey
    Dört renkte 1’den 13’e ikişer taş, iki de sahte okey vardır. Her elde bir taş gösterge diye açılır; onun bir büyüğü o elin okeyidir (13’ün büyüğü 1). Okey yaldızlı ve yıldızlıdır, istediğin taşın yerini tutar. Laleli sahte okey ise joker değildir: okeyin üstünde yazan taş odur.`,
    `The indicator and the okey
    There are two of each tile from 1 to 13 in four colours, and two false okeys. Each deal one tile is turned up as the indicator, and the next number in its colour is the okey (after 13 comes 1). The okey is shown gold with a star, and stands for any tile. The false okey, with the tulip, is not wild: it is the plain tile whose place the okey has left.`,
  ],
  okeyPicture: [
    'Gösterge kırmızı 5: okey kırmızı 6, sahte okey de kırmızı 6 yerine geçer.',
    'With red 5 turned up, red 6 is the okey, and the false okey is a plain red 6.',
  ],
  rack: [
    `Istakan
    {kind, select, tile {Taşları} other {Kâğıtları}} sürükleyerek ya da önce kendisine, sonra boş bir yere dokunarak dizersin. Perlerin arasında boşluk bırak; tutan perin altı yeşil yanar. Masada yardım açıksa “Seri diz” senin yerine dizer. Dizilişini kimse görmez.`,
    `Your rack
    Drag the {kind, select, tile {tiles} other {cards}} about, or tap one and then an empty slot. Leave a gap between melds; a green line shows under each that is good. If the table allows help, “Sort runs” does it for you. Nobody else sees how you arrange them.`,
  ],
  cards: [
    `Perler
    Bir renkten art arda gelen en az üç kâğıt seridir; as sadece papazdan sonra gelir. Aynı değerin üç ya da dört ayrı rengi gruptur. As 11, resimliler 10, gerisi üstünde yazan kadar sayılır.`,
    `Melds
    Three or more cards of one suit in a row are a run, with the ace only after the king. Three or four suits of one rank are a group. An ace counts 11, a court card 10, and the rest their number.`,
  ],
  taking: [
    `Sıran gelince
    Ya ortadan çekersin ya da senden öncekinin son attığını alırsın; sonunda bir tane atarsın. Yerden aldığını hemen o sırada masaya koyman gerekir; açmadıysan açılışının içinde. Olmadı mı, cezasız geri verir, ortadan çekersin.`,
    `Your turn
    Draw from the middle or take what the player before you has just thrown, and end by throwing one. What you take must go to the table in that same turn, and in your opening if you have not yet opened. If it will not, give it back at no cost and draw.`,
  ],
  layingOff: [
    `İşlemek
    Açtıktan sonra yeni per indirebilir, kimin olursa olsun masadaki perlere ekleyebilirsin: perin üstüne bırakman yeter. Yardım açıksa işlekler yeşil bir artıyla gösterilir. Bir perdeki {kind, select, tile {okeyin} other {jokerin}} yerini tuttuğu şey sendeyse onu koyup {kind, select, tile {okeyi} other {jokeri}} alırsın. Elindeki sonuncuyu atınca bitersin.`,
    `Laying off
    Once open you may lay more melds, and add to anyone’s by dropping a piece on it. With help on, those that fit bear a green plus. If you hold what {kind, select, tile {an okey} other {a joker}} in a meld stands for, put it there and take the wild. You finish by throwing your last piece.`,
  ],
});
