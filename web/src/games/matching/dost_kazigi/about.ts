import { texts } from '../../../i18n';

export const about = texts({
  name: ['Dost Kazığı', 'Dost Kazığı'],
  blurb: ['Eşini bul, cezayı yandakine yükle.', 'Match a card, and load the penalty on your neighbour.'],
});
