import { texts } from '../../../i18n';

export const about = texts({
  name: ['Anastra', 'Anastra'],
  blurb: [
    'Eskişehir’in oyunu: yere dal, seriden kâğıt kap.',
    'Eskişehir’s own: dive into the discards, raid the runs.',
  ],
});
