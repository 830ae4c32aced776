import { texts } from '../../../i18n';

export const about = texts({
  name: ['Pis Yedili', 'Pis Yedili'],
  blurb: [
    'Elini ilk bitiren kurtulur; yediliyi yiyen çeker.',
    'Dirty seven: shed your hand first; a seven costs three cards.',
  ],
});
