import { texts } from '../../../i18n';

export const about = texts({
  name: ['Koz Maça', 'Koz Maça'],
  blurb: ['Batağın en yalını. Sözünü söyle, sözünü tut.', 'Batak at its plainest. Name your tricks, then take them.'],
});

export const options = texts({
  deals: ['El sayısı', 'Deals'],
  overshoot: ['Yan batma', 'Overshooting'],
  overshoot_hint: ['Sözünden bu kadar fazla alan da batar.', 'This many extra tricks sink a bid too.'],
  overshoot_value: ['{value, plural, =0 {Yok} other {# fazla}}', '{value, plural, =0 {Never} other {# over}}'],
  nil: ['El almaz puanı', 'Points for El Almaz'],
  must_break: ['Koz kırma şartı', 'Spades must be broken'],
  must_break_hint: ['Maça düşmeden maçayla el açılamaz.', 'No spade is led until one has been played.'],
});

export const items = texts({
  bid_made: ['{count} dedi, çıktı', 'made {count}'],
  extra_tricks: ['{count} fazla el', '{count} extra'],
  bid_failed: ['{count} dedi, battı', 'went down on {count}'],
  bid_overshot: ['{count} dedi, yan battı', 'overshot {count}'],
  nil_made: ['el almaz tuttu', 'El Almaz made'],
  nil_broken: ['el almaz dedi, {count} el aldı', 'took {count} on El Almaz'],
});

export const t = texts({
  question: ['Kaç el alırsın?', 'How many tricks?'],
  nil: ['El almaz', 'El Almaz'],
});
