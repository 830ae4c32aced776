import { texts } from '../../../i18n';
import type { RulesProps } from '../../../kit/table';
import { ITEMS, OPTIONS } from '../common';

export { redeal } from '../common';

export const options = texts({
  ...OPTIONS,
  take_fine: ['Yandan açma cezası', 'Fine for feeding an opening'],
  take_fine_hint: [
    'Attığın taşla açılırsa taşın 10 katını, çift açılırsa 20 katını yazarsın.',
    'If the next seat opens with your discard you write 10 times its number, or 20 for pairs.',
  ],
  swap_fine: ['Okey çalma cezası', 'Fine for a stolen okey'],
  swap_fine_hint: ['Yere koyduğun okeyi rakip alırsa 101 yazarsın.', 'If a rival swaps your okey out, you write 101.'],
  discard_fines: ['İşlek ve okey atma cezası', 'Fines for throws'],
  discard_fines_hint: ['İşlek taş ya da okey atan 101 yazar.', 'Throwing a playable tile or the okey costs 101.'],
  opening_bonus: ['151 ödülü', 'Bonus for 151'],
  opening_bonus_hint: ['151 ile ya da yedi çiftle açan 101 siler.', 'Opening with 151, or seven pairs, takes 101 off.'],
  partner_rising: ['Eşe katlama', 'Rising over your partner'],
  partner_rising_hint: ['Eşinin açtığını da geçmen gerekir.', 'You must beat your partner’s opening too.'],
  free_finish: ['Barajsız bitiş', 'No bar for a finish'],
  free_finish_hint: [
    'Yirmi bir taşını tek seferde perleyen baraja bakmadan açar.',
    'Laying all twenty-one tiles at once, in runs and groups, needs no threshold.',
  ],
});

export const idle = ({ options }: RulesProps) => (options.rising && options.partners ? [] : ['partner_rising']);

export const items = texts({
  ...ITEMS,
  hand: [
    '{count, plural, =0 {elde kalan} other {elde # taş}}',
    '{count, plural, =0 {left} one {# tile} other {# tiles}} in hand',
  ],
  wild_finish: ['okeyle bitiş ×2', 'okey finish ×2'],
  okey_in_hand: ['elde okey', 'okey in hand'],
  okey_thrown: ['okey attı', 'threw the okey'],
  playable_thrown: ['işlek attı', 'threw a playable tile'],
  taken_to_open: ['attığı taşla açıldı', 'fed an opening'],
  okey_swapped: ['okeyini çaldırdı', 'had an okey stolen'],
  opening_bonus: ['açılış ödülü', 'opening bonus'],
});

export const cardless = true;
