import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export const options = texts({ ...OPTIONS, target: ['Hedef', 'Target'], deals: ['En çok kaç el?', 'Most deals'] });

export const items = texts({
  hand: ITEMS.hand,
  runs: ['serilerde {count} kâğıt', '{count} in runs'],
  groups: ['gruplarda {count} kâğıt', '{count} in groups'],
  captured: ['kazanılan {count} kâğıt', '{count} captured'],
});
