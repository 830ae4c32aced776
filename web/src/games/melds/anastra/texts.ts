import { texts } from '../../../i18n';
import { ITEMS, OPTIONS } from '../common';

export const about = texts({
  name: ['Anastra', 'Anastra'],
  blurb: [
    'Eskişehir’in oyunu: yere dal, seriden kâğıt kap.',
    'Eskişehir’s own: dive into the discards, raid the runs.',
  ],
});

export const options = texts({ ...OPTIONS, target: ['Hedef', 'Target'], deals: ['En çok kaç el?', 'Most deals'] });

export const items = texts({
  hand: ITEMS.hand,
  runs: ['serilerde {count} kâğıt', '{count} in runs'],
  groups: ['gruplarda {count} kâğıt', '{count} in groups'],
  captured: ['kazanılan {count} kâğıt', '{count} captured'],
});
