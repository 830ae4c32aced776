import { texts } from '../../i18n';

/** By game, what its first deal says in each `phase`. */
export const tips = texts({
  okey: [
    '{phase, select, draw {Sıran gelince ortadan çek ya da soldakinin attığını al. Taşlarını sürükleyerek perle.} other {Bir taşı seç, “At” de. On dört taşın per olunca artanı seç, “Bitir” de.}}',
    '{phase, select, draw {In your turn draw from the middle, or take the tile on your left. Drag tiles into melds.} other {Pick a tile and throw it. Once fourteen are in melds, pick the last and press “Finish”.}}',
  ],
  yuzbir: [
    '{phase, select, draw {Sıran gelince ortadan çek. Perlerini aralarında boşluk bırakarak diz; toplamı düğmede yazar.} other {Perlerin barajı bulunca elini aç, kalanı yerdeki perlere işle. Sonra bir taş at.}}',
    '{phase, select, draw {In your turn draw from the middle. Leave a gap between melds; the button adds them up.} other {Open when your melds reach the threshold, and lay off on those on the table. Then throw a tile.}}',
  ],
  ellibir: [
    '{phase, select, draw {Sıran gelince ortadan çek. Perlerini aralarında boşluk bırakarak diz; toplamı düğmede yazar.} other {Perlerin barajı bulunca elini aç, kalanı yerdeki perlere işle. Sonra bir kâğıt at.}}',
    '{phase, select, draw {In your turn draw from the middle. Leave a gap between melds; the button adds them up.} other {Open when your melds reach the threshold, and lay off on those on the table. Then throw a card.}}',
  ],
  anastra: [
    '{phase, select, draw {Ortadan çek ya da yerden al. Açtıktan sonra yerdeki bir kâğıda dokunup oraya kadar dalabilirsin.} other {Perlerin barajı bulunca aç; indirdiğin artı, elinde kalan eksi yazar. Sonra bir kâğıt at.}}',
    '{phase, select, draw {Draw, or take the discard. Once open, tap any discard to dive down to it.} other {Open when your melds reach the threshold; what you lay scores, what you hold costs. Then throw.}}',
  ],
});
