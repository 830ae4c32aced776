import { texts } from '../../../i18n';

export const options = texts({
  deals: ['El sayısı', 'Deals'],
  target: ['Ceza sınırı', 'Penalty limit'],
  target_hint: ['Biri bu cezaya varırsa maç erken biter.', 'The match ends early when a total reaches it.'],
  target_value: ['{value, select, 0 {Yok} other {{value}}}', '{value, select, 0 {None} other {{value}}}'],
  jack_double: ['Valeyle bitiş iki kat', 'Going out on a jack doubles'],
  free_draw: ['Serbest çekiş', 'Free draw'],
  free_draw_hint: ['Uyan kâğıdın varken de çekebilirsin.', 'You may draw though a card of yours fits.'],
  reshuffles: ['Yeniden karma', 'Reshuffles'],
  reshuffles_hint: [
    'Deste bitince yerdekiler en çok kaç kez karılır?',
    'How often the discards may become a new stock.',
  ],
  tek: ['Tek demeli', 'Call “Tek!”'],
  tek_hint: [
    'Tek kâğıda düşerken “Tek!” demeyen, kâğıt çekmeden bitemez.',
    'Whoever goes down to one card without the call must draw before going out.',
  ],
});

export const items = texts({
  jacks: ['{count} vale', '{count, plural, one {# jack} other {# jacks}}'],
  aces: ['{count} as', '{count, plural, one {# ace} other {# aces}}'],
  courts: ['{count} papaz ya da kız', '{count, plural, one {# king or queen} other {# kings or queens}}'],
  numbers: ['{count} sayı kâğıdı', '{count, plural, one {# number card} other {# number cards}}'],
  jack_double: ['valeyle bitti, iki kat', 'doubled by a last jack'],
});

/** The first card turned up must be a club that has no power. */
export const redeal = (piles: string[][]) => !/[2-69QKA]C/.test(piles.at(-2)![0]);
