import { texts } from '../../../i18n';
import type { RulesProps } from '../../../kit/table';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...texts({
    target_value: ['{value, plural, =0 {Yok} other {{value}}}', '{value, plural, =0 {None} other {{value}}}'],
    partners: ['Eşli', 'Partners'],
    partners_hint: [
      'Karşılıklı oturanlar ortaktır; ihaleci eşinin elini de oynar.',
      'Those opposite are partners, and the bidder plays both hands.',
    ],
    min_bid: ['En düşük ihale', 'Lowest bid'],
    auction: ['İhale', 'Auction'],
    auction_value: [
      '{value, select, once {Tek tur} other {Artırmalı}}',
      '{value, select, once {One round} other {Until all pass}}',
    ],
    must_break: ['Koz kırma şartı', 'Trumps must be broken'],
    must_break_hint: ['Koz düşmeden kozla el açılamaz.', 'No trump is led until one has been played.'],
    scoring: ['Yazım', 'Scoring'],
    scoring_value: [
      '{value, select, tricks {El başı 1} other {El başı 10}}',
      '{value, select, tricks {1 a trick} other {10 a trick}}',
    ],
    bury_first: ['Kanlı', 'Bury first'],
    bury_first_hint: ['İhaleci yerdekileri görmeden gömer.', 'The bidder buries before seeing the kitty.'],
  }),
};

export const items = {
  ...family.items,
  ...texts({
    too_few: [
      '{count, plural, =0 {el alamadı} other {# elde kaldı}}, battı',
      'took {count, plural, =0 {no trick} other {only #}}, went down',
    ],
  }),
};

export const t = texts({
  contract: ['İhale {bid}: {name}', 'Contract of {bid}: {name}'],
  playForPartner: ['Eşinin elinden oyna', 'Play from partner’s hand'],
  partnerPlays: ['Elini eşin oynuyor', 'Partner plays your hand'],
});

/** Only three play with a kitty, and partners always open at eight. */
export const idle = ({ seats, options }: RulesProps) =>
  seats === 3 ? [] : ['bury_first', ...(options.partners ? ['min_bid'] : [])];
