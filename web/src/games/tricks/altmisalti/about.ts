import { texts } from '../../../i18n';

export const about = texts({
  name: ['66', 'Sixty-six'],
  blurb: [
    'İki kişilik. İçinden say, vakti gelince söyle.',
    'For two. Count in your head, and call it when you are there.',
  ],
});
