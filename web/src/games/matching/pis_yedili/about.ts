import { texts } from '../../../i18n';

export const about = texts({
  name: ['Pis Yedili', 'Pis Yedili'],
  blurb: [
    'Elini ilk bitiren kurtulur; yediliyi yiyen çeker.',
    'Dirty seven: shed your hand first; a seven costs three cards.',
  ],
  tek_demeli_pis_yedili_name: ['Tek Demeli Pis Yedili', 'Pis Yedili with “Tek!”'],
  tek_demeli_pis_yedili_blurb: [
    'Tek kâğıda düşerken “Tek!” demeyen bitemez.',
    'Call “Tek!” as you go down to one card, or you cannot go out.',
  ],
  cift_deste_pis_yedili_name: ['Çift Deste Pis Yedili', 'Two-pack Pis Yedili'],
  cift_deste_pis_yedili_blurb: ['Altı kişi, iki deste, sekiz yedili.', 'Six players, two packs, eight sevens.'],
});
