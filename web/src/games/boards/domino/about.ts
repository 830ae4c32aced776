import { texts } from '../../../i18n';

export const about = texts({
  name: ['Domino', 'Domino'],
  blurb: ['Ucu uca ekle, taşlarını ilk sen bitir.', 'Match an end of the chain, and be first out of tiles.'],
  esli_domino_name: ['Eşli Domino', 'Partners’ Domino'],
  esli_domino_blurb: [
    'Dört kişi, havuz yok; kim neye pas dedi, unutma.',
    'Two pairs and no pool: remember who passed on what.',
  ],
});
