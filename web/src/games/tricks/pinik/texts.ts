import { texts, type Pair, type Texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...family.limit,
  ...texts({
    dealer_bids: ['İhale dağıtana kalır', 'Dealer must bid'],
    dealer_bids_hint: ['Üç pastan sonra dağıtan pas diyemez.', 'After three passes the dealer may not pass.'],
  }),
};

const meld = (tr: string, en: string): Pair => [
  `{count, plural, =1 {} =2 {çift } =3 {üçlü } other {dörtlü }}${tr}`,
  `{count, plural, =1 {} =2 {double } =3 {triple } other {quadruple }}${en}`,
];

export const items: Texts = texts({
  run: meld('koz serisi', 'run'),
  trump_marriage: meld('koz evlisi', 'trump marriage'),
  marriage: meld('evli', 'marriage'),
  pinik: meld('pinik', 'pinochle'),
  aces: meld('dört as', 'aces around'),
  kings: meld('dört papaz', 'kings around'),
  queens: meld('dört kız', 'queens around'),
  jacks: meld('dört vale', 'jacks around'),
  cards: ['{count} löve', '{count, plural, one {# trick} other {# tricks}}'],
  last_trick: ['son löve', 'last trick'],
  contract_failed: ['{count} sayıda kaldı, battı', 'reached only {count}, went down'],
  passed_out: ['herkes pas dedi', 'passed out'],
});

export const t = texts({
  melds: ['Açmalar', 'Melds'],
  ownMelds: ['Açmaların', 'Your melds'],
  melded: ['açma {points}', 'melds {points}'],
  noMeld: ['açması yok', 'no meld'],
  points: ['sayı', 'points'],
  contract: ['kontrat {bid}', 'of {bid} bid'],
  opening: ['Sayıya dokun, ya da pas de.', 'Tap the figure, or pass.'],
  yourBid: ['Teklifin: {bid}', 'Your bid: {bid}'],
  lower: ['Azalt', 'Lower'],
  higher: ['Artır', 'Higher'],
});
