import { texts } from '../../../i18n';

export const about = texts({
  name: ['101 Okey', '101 Okey'],
  blurb: ['Yüz biri bul, elini aç, kalanı işle.', 'Open with 101 points of tiles, then lay off the rest.'],
  esli_yuzbir_name: ['Eşli 101', 'Partners’ 101'],
  esli_yuzbir_blurb: ['Eşin biterse senin elin de silinir.', 'If your partner finishes, your hand is wiped too.'],
  katlamali_yuzbir_name: ['Katlamalı 101', 'Rising 101'],
  katlamali_yuzbir_blurb: ['Her açan barajı yükseltir.', 'Every opening raises the bar.'],
});
