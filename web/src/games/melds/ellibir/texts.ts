import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export const options = texts({
  ...OPTIONS,
  threshold: ['Baraj', 'To open'],
  pairs: ['Çift açma', 'Opening with pairs'],
  pairs_hint: [
    'Beş çiftle de açılır; çift açanın elinde kalan iki kat yazılır.',
    'Five pairs open too, and what is left in that hand counts double.',
  ],
});

export const items = texts({ ...ITEMS, wild_finish: ['jokerle bitiş ×2', 'joker finish ×2'] });
