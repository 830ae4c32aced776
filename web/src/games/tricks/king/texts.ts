import { texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...texts({
    strict: ['Ceza atmak zorunlu', 'Forced discards'],
    strict_hint: ['Ceza kâğıdı ilk fırsatta atılır.', 'A penalty card goes at the first chance.'],
    overtrump: ['Koz yükseltmek zorunlu', 'Must overtrump'],
    penalties_first: ['İlk dört el ceza', 'Penalties first'],
    penalties_first_hint: ['İlk turda koz seçilemez.', 'No trump game in the first four deals.'],
    king: ['King yapmak', 'Making King'],
    king_hint: [
      'Kozda bu kadar el alan maçı tek başına kazanır.',
      'This many tricks in a trump game win the match outright.',
    ],
    king_value: ['{value, plural, =0 {Yok} other {# el}}', '{value, plural, =0 {Never} other {# tricks}}'],
  }),
};

export const items = texts({
  el_almaz: ['el almazda {count} el', '{count, plural, one {# trick} other {# tricks}} in “No tricks”'],
  kupa_almaz: ['{count} kupa', '{count, plural, one {# heart} other {# hearts}}'],
  erkek_almaz: ['{count} erkek', '{count, plural, one {a king or jack} other {# kings and jacks}}'],
  kiz_almaz: ['{count} kız', '{count, plural, one {# queen} other {# queens}}'],
  rifki: ['rıfkı', 'Rıfkı'],
  son_iki: ['son ikide {count} el', '{count} of the last two'],
  koz: ['kozda {count} el', '{count, plural, one {# trick} other {# tricks}} in a trump game'],
});

export const t = texts({
  game: [
    '{game, select, el_almaz {El almaz} kupa_almaz {Kupa almaz} erkek_almaz {Erkek almaz} kiz_almaz {Kız almaz} rifki {Rıfkı} son_iki {Son iki} other {Koz}}',
    '{game, select, el_almaz {No tricks} kupa_almaz {No hearts} erkek_almaz {No men} kiz_almaz {No queens} rifki {Rıfkı} son_iki {Last two} other {Trumps}}',
  ],
  question: ['Ne oynayalım?', 'Which game?'],
  whatIsRifki: ['Rıfkı, kupa papazıdır.', 'Rıfkı is the king of hearts.'],
  costs: [
    '{game, select, kupa_almaz {Aldığın her kupa} erkek_almaz {Aldığın her papaz ve vale} kiz_almaz {Aldığın her kız} rifki {Kupa papazını alan} son_iki {Son iki elin her biri} other {Aldığın her el}} {points} yazar.',
    '{game, select, kupa_almaz {Each heart you take} erkek_almaz {Each king or jack you take} kiz_almaz {Each queen you take} rifki {Taking the king of hearts} son_iki {Each of the last two tricks} other {Each trick you take}} is {points}.',
  ],
  chose: ['{name}: “{game}”', '{name}: “{game}”'],
  choices: ['Haklar', 'Choices'],
  choosing: ['{name} oyunu seçiyor', '{name} is choosing'],
  penalty: ['ceza', 'penalty'],
  trump: ['koz', 'trumps'],
  points: ['puan', 'pts'],
  left: ['Kalan: {penalties} ceza, {trumps} koz', 'Left: {penalties} for penalties, {trumps} for trumps'],
  timesLeft: ['{times, plural, =0 {bitti} other {# kaldı}}', '{times, plural, =0 {used up} other {# left}}'],
  king: ['{name} king yaptı, maçı aldı!', '{name} made King, and wins outright!'],
});
