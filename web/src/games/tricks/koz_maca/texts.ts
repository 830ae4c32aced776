import { texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...texts({
    overshoot: ['Yan batma', 'Overshooting'],
    overshoot_hint: ['Sözünden bu kadar fazla alan da batar.', 'This many extra tricks sink a bid too.'],
    overshoot_value: ['{value, plural, =0 {Yok} other {# fazla}}', '{value, plural, =0 {Never} other {# over}}'],
    nil: ['El almaz puanı', 'Points for nil'],
    must_break: ['Koz kırma şartı', 'Spades must be broken'],
    must_break_hint: ['Maça düşmeden maçayla el açılamaz.', 'No spade is led until one has been played.'],
  }),
};

export const items = {
  ...family.items,
  ...texts({
    bid_overshot: ['{count} dedi, yan battı', 'bid {count}, overshot'],
    nil_made: ['el almaz tuttu', 'nil made'],
    nil_broken: ['el almaz dedi, {count} el aldı', 'took {count} on nil'],
  }),
};

export const t = texts({
  nil: ['El almaz', 'Nil'],
});
