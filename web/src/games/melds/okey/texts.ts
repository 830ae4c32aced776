import { texts } from '../../../i18n';
import { OPTIONS } from '../common';

export { redeal } from '../common';

export const options = texts({
  ...OPTIONS,
  points: ['Kaçtan düşülür?', 'Count down from'],
  deals: ['En çok kaç el?', 'Most deals'],
  gosterge: ['Gösterge', 'Showing'],
  gosterge_hint: [
    'Göstergenin eşini gösteren, ötekilerden 1 düşer.',
    'Showing the indicator’s twin costs the others 1.',
  ],
});

export const items = texts({
  shown: ['gösterge yaptı', 'showed the indicator'],
  finish: ['düz bitti', 'finished'],
  pairs_finish: ['çiftten bitti', 'finished with pairs'],
  okey_finish: ['okey atarak bitti', 'finished with the okey'],
  pairs_okey_finish: ['çiftten, okey atarak bitti', 'finished with pairs and the okey'],
});

export const cardless = true;
