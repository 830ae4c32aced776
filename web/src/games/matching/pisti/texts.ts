import { texts } from '../../../i18n';

export const options = texts({
  target: ['Hedef', 'Target'],
  partners: ['Eşli', 'Partners'],
  partners_hint: ['Karşılıklı oturanlar ortaktır.', 'Those who sit opposite play together.'],
  jack_pisti: ['Vale piştisi', 'Jack on jack'],
  last_pisti: ['Son kâğıtla pişti', 'Pişti on the last card'],
  bluff: ['Blöflü', 'Bluffing'],
  bluff_hint: [
    'Tek kâğıda kapalı atıp pişti diyebilirsin; rakip ya inanır ya açar.',
    'You may claim a pişti with a card face down; a rival believes it or checks.',
  ],
});

export const items = texts({
  aces: ['{count} as', '{count, plural, one {# ace} other {# aces}}'],
  jacks: ['{count} vale', '{count, plural, one {# jack} other {# jacks}}'],
  two_of_clubs: ['güzel ikili', 'two of clubs'],
  ten_of_diamonds: ['güzel onlu', 'ten of diamonds'],
  most_cards: ['kart fazlası ({count})', 'most cards ({count})'],
  pisti: ['{count} pişti', '{count} pişti'],
  jack_pisti: ['{count} vale piştisi', '{count} jack pişti'],
  proven: ['{count} pişti, açıldı, doğru çıktı', '{count} pişti proven by a check'],
  jack_proven: ['{count} vale piştisi, açıldı, doğru çıktı', '{count} jack pişti proven by a check'],
  caught: ['{count} blöf yakaladı', '{count, plural, one {# bluff} other {# bluffs}} caught'],
  jack_caught: ['valede {count} blöf yakaladı', '{count, plural, one {# bluff} other {# bluffs}} caught on a jack'],
});

export const redeal = (piles: string[][]) => piles.at(-2)!.every((card) => card[0] === 'J');
