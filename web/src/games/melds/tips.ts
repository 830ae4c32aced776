import { texts, type Pair } from '../../i18n';

/** One text for the draw, and another for the rest of a turn. */
function byPhase(draw: Pair, rest: Pair): Pair {
  const [tr, en] = draw.map((words, language) => `{phase, select, draw {${words}} other {${rest[language]}}}`);
  return [tr, en];
}

const GAPS: Pair = [
  'Sıran gelince ortadan çek. Perlerini aralarında boşluk bırakarak diz; toplamı düğmede yazar.',
  'On your turn, draw from the middle. Leave a gap between melds; the button adds them up.',
];

/** By game, what its first deal says in each `phase`. */
export const tips = texts({
  okey: byPhase(
    [
      'Sıran gelince ortadan çek ya da soldakinin attığını al. Taşlarını sürükleyerek perle.',
      'On your turn, draw from the middle, or take the tile on your left. Drag tiles into melds.',
    ],
    [
      'Bir taş seç, “At”a bas. On dört taşın per olunca artanı seç, “Bitir”e bas.',
      'Pick a tile and throw it. Once fourteen are in melds, pick the last and press “Finish”.',
    ],
  ),
  yuzbir: byPhase(GAPS, [
    'Perlerin barajı bulunca elini aç, kalanı işle. Sonra bir taş seç, “At”a bas.',
    'Open when your melds reach the threshold, and lay off the rest. Then pick a tile to throw.',
  ]),
  ellibir: byPhase(GAPS, [
    'Perlerin barajı bulunca elini aç, kalanı işle. Sonra bir kâğıt seç, “At”a bas.',
    'Open when your melds reach the threshold, and lay off the rest. Then pick a card to throw.',
  ]),
  anastra: byPhase(
    [
      'Ortadan çek ya da yerden al. Açtıktan sonra yerdeki bir kâğıda dokunup oraya kadar dalabilirsin.',
      'Draw, or take the discard. Once open, tap any discard to dive down to it.',
    ],
    [
      'Perlerin barajı bulunca aç; indirdiğin artı, elinde kalan eksi yazar. Sonra bir kâğıt at.',
      'Open when your melds reach the threshold; what you lay scores, what you hold costs. Then throw.',
    ],
  ),
});
