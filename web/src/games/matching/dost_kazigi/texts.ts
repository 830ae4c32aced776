import { texts } from '../../../i18n';

export const options = texts({ deals: ['El sayısı', 'Deals'] });

export const items = texts({
  threes: ['{count} üçlü', '{count, plural, one {# three} other {# threes}}'],
  jacks: ['{count} vale', '{count, plural, one {# jack} other {# jacks}}'],
  honours: [
    '{count} as, papaz ya da kız',
    '{count, plural, one {# ace, king or queen} other {# aces, kings or queens}}',
  ],
  numbers: ['{count} sayı kâğıdı', '{count, plural, one {# number card} other {# number cards}}'],
});
