import { texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...family.limit,
  ...texts({
    floor: ['Taban', 'Floor'],
    floor_hint: ['Bu sayıya düşen takım kaybeder.', 'A side that sinks this low loses.'],
    floor_value: ['{value, plural, =0 {Yok} other {{value}}}', '{value, plural, =0 {None} other {{value}}}'],
    nil: ['Sıfır puanı', 'Points for nil'],
    blind_nil: ['Kör sıfır', 'Blind nil'],
    blind_nil_hint: ['Kartlara bakmadan sıfır demek iki kat yazar.', 'Nil before you look counts double.'],
    bags: ['Çanta cezası', 'Bags'],
    bags_hint: ['Her 10 fazla el 100 puan götürür.', 'Every 10 extra tricks cost 100.'],
  }),
};

export const items = {
  ...family.items,
  ...texts({
    bags: ['{count} çanta', '{count} bags'],
    nil_made: ['sıfır tuttu', 'nil made'],
    nil_broken: ['sıfır dedi, {count} el aldı', 'took {count} on nil'],
    blind_made: ['kör sıfır tuttu', 'blind nil made'],
    blind_broken: ['kör sıfır dedi, {count} el aldı', 'took {count} on blind nil'],
  }),
};

export const t = texts({
  faceDown: ['Kartların kapalı', 'Your cards are face down'],
  look: ['Kartları gör', 'Look'],
  bidBlind: ['Bakmadan kör sıfır (±{points})', 'Blind nil, unseen (±{points})'],
  reallyBlind: ['Kör sıfır mı diyorsun?', 'Blind nil, then?'],
  nil: ['Sıfır', 'Nil'],
  blind: ['Kör sıfır', 'Blind nil'],
  bags: ['{count} çanta', '{count, plural, one {# bag} other {# bags}}'],
});
