import { texts } from '../../../i18n';

export const about = texts({
  name: ['Blöf', 'Blöf'],
  blurb: ['Kapalı at, “iki papaz” de. İnanan olursa.', 'Throw face down and say “two kings”. Will they believe you?'],
});
