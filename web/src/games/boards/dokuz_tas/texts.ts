import { texts } from '../../../i18n';

export const options = texts({
  quiet_limit: ['Beraberlik sınırı', 'Draw limit'],
  quiet_limit_hint: ['Taş alınmadan bu kadar hamle geçerse berabere.', 'So many moves without a take make a draw.'],
  quiet_limit_value: ['{value, select, 0 {Yok} other {{value}}}', '{value, select, 0 {None} other {{value}}}'],
  flying: ['Uçma', 'Flying'],
  flying_hint: ['Üç taşı kalan dilediği boş noktaya gider.', 'With three stones left, you move to any empty point.'],
  starter: ['Kim başlar?', 'Who starts?'],
  starter_value: [
    '{value, select, seat0 {1. sandalye} seat1 {2. sandalye} other {Kura}}',
    '{value, select, seat0 {First chair} seat1 {Second chair} other {By lot}}',
  ],
});

export const items = texts({
  too_few: ['rakibin iki taşı kaldı', 'the opponent has two stones left'],
  shut_in: ['rakip kıpırdayamıyor', 'the opponent cannot move'],
  repetition: ['aynı konum üçüncü kez', 'the same position a third time'],
  quiet: ['uzun süre taş alınmadı', 'too long without a take'],
});

export const cardless = true;
