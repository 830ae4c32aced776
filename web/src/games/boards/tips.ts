import { texts } from '../../i18n';

/** By game, what its first deal says. */
export const tips = texts({
  tavla: [
    'Zarı at, halkalı pullara dokun, sonra “Tamam” de. Pullarını evine getirip ilk toplayan kazanır.',
    'Roll, tap the ringed checkers, then press “Done”. Bring all home and bear them off first to win.',
  ],
  domino: [
    'Zincirin bir ucuna uyan taşa dokun. Taşlarını ilk bitiren, ötekilerde kalanı yazar.',
    'Tap a tile that matches an end of the chain. The first one out scores what the others still hold.',
  ],
  dokuz_tas: [
    'Önce taşlarını koy, sonra çizgi boyunca kaydır. Üçünü bir hizaya getirince rakipten taş alırsın.',
    'Place your stones, then slide them along the lines. Three in a line take an opposing stone.',
  ],
});
