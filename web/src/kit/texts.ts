import { texts } from '../i18n';

export const t = texts({
  close: ['Kapat', 'Close'],
  bot: ['bot', 'bot'],
  standIn: ['çırak bot', 'çırak bot'],
  standInHint: ['Hazırlanana kadar yerine çırak oynuyor', 'The çırak plays for it until it is ready'],
  dealer: ['Dağıtan', 'Dealer'],
  dealerMark: ['D', 'D'],
  inTurn: ['sırası geldi', 'to play'],
  yourTurn: ['Sıra sende', 'Your turn'],
  turnOf: ['Sıra: {name}', '{name} to play'],
  tapAgain: ['Atmak için bir daha dokun', 'Tap again to play it'],
  sure: ['emin misin?', 'sure?'],
  partner: ['eşin', 'partner'],
  us: ['Biz', 'Us'],
  them: ['Onlar', 'Them'],
  faceDown: ['kapalı kâğıt', 'face-down card'],
  card: ['{suit} {rank}', '{rank} of {suit}'],
  cards: ['{count} kâğıt', '{count, plural, one {# card} other {# cards}}'],
  suit: [
    '{suit, select, S {maça} H {kupa} D {karo} other {sinek}}',
    '{suit, select, S {spades} H {hearts} D {diamonds} other {clubs}}',
  ],
  rank: [
    '{rank, select, A {as} K {papaz} Q {kız} J {vale} T {10} other {{rank}}}',
    '{rank, select, A {ace} K {king} Q {queen} J {jack} T {10} other {{rank}}}',
  ],
  die: ['zar: {face}', 'die: {face}'],
  secondsLeft: ['{seconds} saniye kaldı', '{seconds} seconds left'],
  total: ['Toplam', 'Total'],
  start: ['Başlangıç', 'At the start'],
  startMark: ['baş', 'start'],
  deal: ['{number}. el', 'Deal {number}'],
  nothingWritten: ['İlk el bitince yazılır.', 'It is written when a deal ends.'],
  nothingScored: ['sayı yok', 'no points'],
  lowestWins: ['Az yazan kazanır.', 'The lowest score wins.'],
  tapForSum: ['Hesabını görmek için bir sayıya dokun.', 'Tap a figure to see its sum.'],
});

export const levels = texts({ cirak: ['Çırak', 'Çırak'], kalfa: ['Kalfa', 'Kalfa'], usta: ['Usta', 'Usta'] });

export function cardName(card: string): string {
  return t.card({ suit: t.suit({ suit: card[1] }), rank: t.rank({ rank: card[0] }) });
}
