import { texts } from '../../../i18n';

export const about = texts({
  name: ['3-5-8', '3-5-8'],
  blurb: [
    'Herkesin hedefi belli. Eksik kalan asını verir.',
    'Each has a quota. Fall short, and you hand over your aces.',
  ],
});
