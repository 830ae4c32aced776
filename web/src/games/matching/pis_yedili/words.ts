import { texts } from '../../../i18n';

export const t = texts({
  draw: ['{count, plural, =0 {Çek} other {# kâğıt çek}}', '{count, plural, =0 {Draw} other {Draw #}}'],
  drew: ['{count} çekti', 'Drew {count}'],
  noFit: ['Uymadı, pas', 'No fit: you pass'],
  skipped: ['Atlandı', 'Skipped'],
  youSkipped: ['Sekizli geldi: sıran atlandı', 'An eight: you are skipped'],
  turned: ['Yön döndü', 'Reversed'],
  named: ['Renk: {suit}', 'Now {suit}'],
  out: ['Bitti!', 'Out!'],
  closed: ['El kapandı', 'Blocked'],
  lastCard: ['Tek!', 'One left!'],
  tek: ['Tek!', 'Tek!'],
  silent: ['Tek demedi', 'No call'],
  silentPass: ['“Tek!” demedin, pas', 'No call: you pass'],
  way: [
    'Sıra {way, select, 1 {saat yönünde} other {saatin tersine}} dönüyor',
    'Play goes {way, select, 1 {clockwise} other {anticlockwise}}',
  ],
  suit: ['Renk', 'Suit'],
  nameSuit: ['Hangi renk olsun?', 'Name a suit'],
  cancel: ['Vazgeç', 'Cancel'],
  penalty: ['Bekleyen ceza: {count}', 'Pending penalty: {count}'],
  shuffling: ['Yerdekiler karılıyor', 'Reshuffling'],
  blocked: ['Kimse oynayamadı; el kapandı.', 'Nobody could play, so the deal is blocked.'],
});

export const refusals = texts({
  seven_or_draw: ['Ya yedili at ya cezayı çek', 'Play a seven, or draw the penalty'],
  only_drawn: ['Ancak çektiğin kâğıdı atabilirsin', 'Only the card you drew may be played'],
  does_not_fit: ['Ne rengi tutuyor ne sayısı', 'That has neither the suit nor the rank'],
  must_play: ['Uyan kâğıdın var, atmak zorundasın', 'You hold a card that fits, and must play'],
  silent: ['“Tek!” demedin; bu tur bitemezsin', 'You did not call “Tek!”, so you cannot go out this turn'],
  no_call: ['“Tek!” yalnız tek kâğıda düşerken denir', '“Tek!” goes only with a play that leaves one card'],
});
