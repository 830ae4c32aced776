import { texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...family.limit,
  ...texts({
    late_marriages: ['Deste bitince de evlilik', 'Late marriages'],
    late_marriages_hint: [
      '20 ve 40, deste bitince ya da kapanınca da söylenir.',
      '20 and 40 count with the stock gone or closed too.',
    ],
    winner_deals: ['Kazanan dağıtır', 'Winner deals'],
    show_count: ['Sayılar görünsün', 'Show the running count'],
    show_count_hint: ['Kapalıysa herkes içinden sayar.', 'If not, each counts in their head.'],
  }),
};

export const items = texts({
  won: ['rakibi {count} sayıda bıraktı', 'held the other to {count, plural, one {# point} other {# points}}'],
  won_every_trick: ['rakibe löve vermedi', 'took every trick'],
  false_claim: ['rakip yanlış 66 dedi', 'the other’s 66 was false'],
  failed_closing: ['rakip kapattı, çıkamadı', 'the other closed and failed'],
});

export const t = texts({
  action: [
    '{move, select, declare {66!} close {Kapat} draw {Çek} swap {Dokuzla al} other {Geç}}',
    '{move, select, declare {66!} close {Close} draw {Draw} swap {Swap 9} other {Pass}}',
  ],
  caption: [
    '{move, select, declare {eli bitir} close {desteyi} draw {desteden} swap {yerdeki kozu} marry {evlilik göster} other {bir şey deme}}',
    '{move, select, declare {end the deal} close {the stock} draw {a card} swap {for the turn-up} marry {show the pair} other {say nothing}}',
  ],
  warning: [
    '{move, select, declare {Yanlışsa eli kaybedersin} other {66’yı bulman gerekecek}}',
    '{move, select, declare {If it is false, you lose} other {You must then reach 66}}',
  ],
  draw: ['Desteden çek', 'Draw a card'],
  said: [
    '{move, select, declare {Altmışaltı!} close {Kapattım} swap {Dokuzla aldım} forty {Kırk!} other {Yirmi!}}',
    '{move, select, declare {Sixty-six!} close {I close} swap {I swap the nine} forty {Forty!} other {Twenty!}}',
  ],
  stock: ['Deste {count}', 'Stock {count}'],
  stockOut: ['Deste bitti', 'Stock gone'],
  closed: ['Deste kapalı', 'Stock closed'],
  followSuit: ['Renge uy, yükselt', 'Follow and beat'],
  counts: ['Sayılar: {counts}', 'The counts: {counts}'],
});
