import { texts } from '../../../i18n';

export const about = texts({
  name: ['Okey', 'Okey'],
  blurb: [
    'On dört taşı ıstakada perle, son taşı ortaya vur.',
    'Arrange fourteen tiles on your rack before anyone else.',
  ],
  esli_okey_name: ['Eşli Okey', 'Partners’ Okey'],
  esli_okey_blurb: ['Hanginiz biterse ikiniz de kazanırsınız.', 'Whichever of you finishes, you both win.'],
  renkli_okey_name: ['Renkli Okey', 'Colour Okey'],
  renkli_okey_blurb: ['Kırmızı ve siyah göstergede iki kat düşülür.', 'A red or black indicator doubles the finish.'],
  cezali_okey_name: ['Cezalı Okey', 'Penalty Okey'],
  cezali_okey_blurb: ['Istakanda kalan, renkle çarpılıp yazılır.', 'What is left on your rack counts against you.'],
  esli_cezali_okey_name: ['Eşli Cezalı Okey', 'Partners’ Penalty Okey'],
  esli_cezali_okey_blurb: ['Eşin biterse ıstakan sayılmaz.', 'If your partner finishes, your rack is not counted.'],
});
