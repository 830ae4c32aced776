import { texts } from '../../../i18n';

export const t = texts({
  claim: [
    '{count} {rank, select, A {as} K {papaz} Q {kız} J {vale} T {onlu} 9 {dokuzlu} 8 {sekizli} 7 {yedili} 6 {altılı} 5 {beşli} 4 {dörtlü} 3 {üçlü} other {ikili}}',
    '{count} {rank, select, A {ace} K {king} Q {queen} J {jack} T {ten} 9 {nine} 8 {eight} 7 {seven} 6 {six} 5 {five} 4 {four} 3 {three} other {two}}{count, plural, one {} other {{rank, select, 6 {es} other {s}}}}',
  ],
  throw: ['At: {claim}', 'Say {claim}'],
  pick: ['Kâğıt seç', 'Pick cards'],
  lead: ['Kapalı atmak için kâğıt seç', 'Pick cards to throw'],
  rank: ['Ne diyeceksin?', 'What will you claim?'],
  challenge: ['Blöf!', 'Bluff!'],
  accept: ['Kabul', 'Accept'],
  lastCards: ['Bitti mi?', 'Out?'],
  inPile: ['yerde {count} kâğıt', '{count} in the pile'],
  pileNumber: ['Yığın', 'Pile'],
  true: ['Doğruymuş!', 'It was true!'],
  false: ['Blöfmüş!', 'A bluff!'],
  takes: ['{count} kâğıdı {name} aldı', '{count} to {name}'],
  passed: ['Herkes pas dedi; yığın kalktı', 'All passed: the pile is out'],
  accepted: ['Kabul edildi', 'Accepted'],
});

export const refusals = texts({
  challenge_or_accept: ['Son kâğıtlarını attı: ya “Blöf!” de ya kabul et', 'Those were last cards: call or accept'],
  four_at_most: ['En çok dört kâğıt atılır', 'Four cards at most'],
  same_rank: ['Yığın bitmeden değer değişmez', 'The rank stays until the pile is finished'],
  put_first: ['Önce kâğıt atmalısın', 'Put down a card first'],
});
