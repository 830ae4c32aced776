import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export { redeal } from '../common';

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
