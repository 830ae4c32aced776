import { texts } from '../../../i18n';

export const about = texts({
  name: ['Okey', 'Okey'],
  blurb: [
    'On dört taşı ıstakada perle, son taşı ortaya vur.',
    'Arrange fourteen tiles on your rack before anyone else.',
  ],
  esli_okey_name: ['Eşli Okey', 'Partners’ Okey'],
  esli_okey_blurb: ['Hanginiz biterse ikiniz de kazanırsınız.', 'Whichever of you finishes, you both win.'],
});
