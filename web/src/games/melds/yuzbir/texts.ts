import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export { redeal } from '../common';

export const about = texts({
  name: ['101 Okey', '101 Okey'],
  blurb: ['Yüz biri bul, elini aç, kalanı işle.', 'Open with 101 points of tiles, then lay off the rest.'],
  esli_yuzbir_name: ['Eşli 101', 'Partners’ 101'],
  esli_yuzbir_blurb: ['Eşin biterse senin elin de silinir.', 'If your partner finishes, your hand is wiped too.'],
  katlamali_yuzbir_name: ['Katlamalı 101', 'Rising 101'],
  katlamali_yuzbir_blurb: ['Her açan barajı yükseltir.', 'Every opening raises the bar.'],
});

export const options = texts(OPTIONS);

export const items = texts({
  ...ITEMS,
  hand: ['elde {count} taş', '{count, plural, one {# tile} other {# tiles}} in hand'],
  wild_finish: ['okeyle bitiş ×2', 'okey finish ×2'],
  pairs_finish: ['çiftten bitiş ×2', 'finish with pairs ×2'],
  pairs_opener: ['çift açtı ×2', 'opened with pairs ×2'],
  okey_in_hand: ['elde okey', 'okey in hand'],
  okey_thrown: ['okey attı', 'threw the okey'],
  playable_thrown: ['işlek attı', 'threw a playable tile'],
});

export const cardless = true;
