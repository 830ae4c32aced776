import { texts } from '../../../i18n';

export const about = texts({
  name: ['İhaleli Batak', 'İhaleli Batak'],
  blurb: ['İhaleyi al, kozu söyle, batma.', 'Win the auction, name trumps, and don’t go down.'],
  esli_ihaleli_name: ['Eşli İhaleli', 'Partners’ İhaleli'],
  esli_ihaleli_blurb: [
    'İhale sekizden açılır; eşinin eli yere serilir.',
    'In pairs. Bids start at eight, and a hand goes face up.',
  ],
  gommeli_name: ['Gömmeli', 'Gömmeli'],
  gommeli_blurb: ['Üç kişilik batak. Yerdekini al, dördünü göm.', 'Batak for three. Take the kitty and bury four.'],
});
