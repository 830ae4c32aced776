import { texts } from '../../i18n';

/** By game, what its first deal says. */
export const tips = texts({
  tavla: [
    '{phase, select, cube {Öndeysen küp çekip oyunu ikiye katlayabilirsin. Çekmeyeceksen “Zar at” de.} doubled {Küpü alan iki katına oynar; pas diyen oyunu şimdiki değeriyle verir.} other {Zarı at, halkalı pullara dokun, sonra “Tamam” de. Pullarını evine getirip ilk toplayan kazanır.}}',
    '{phase, select, cube {If you are well ahead, you may double what the game is worth. Otherwise just “Roll”.} doubled {To take is to play on for twice as much; to drop is to lose the game as it stands.} other {Roll, tap the ringed checkers, then press “Done”. Bring all home and bear them off first to win.}}',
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
