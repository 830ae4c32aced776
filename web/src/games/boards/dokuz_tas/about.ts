import { texts } from '../../../i18n';

export const about = texts({
  name: ['Dokuz Taş', 'Dokuz Taş'],
  blurb: ['Üçünü bir hizaya getir, rakibin taşını al.', 'Nine men’s morris: three in a line take a stone.'],
  deal: ['{number}. oyun', 'Game {number}'],
});
