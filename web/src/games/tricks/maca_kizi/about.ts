import { texts } from '../../../i18n';

export const about = texts({
  name: ['Maça Kızı', 'Hearts'],
  blurb: ['Kupalardan kaç, kızı başkasına yedir.', 'Dodge the hearts, and land someone else with the queen.'],
});
