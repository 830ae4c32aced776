import { texts } from '../../../i18n';

export const about = texts({
  name: ['Koz Maça', 'Koz Maça'],
  blurb: ['Batağın en yalını. Sözünü söyle, sözünü tut.', 'Batak at its plainest. Name your tricks, then take them.'],
});
