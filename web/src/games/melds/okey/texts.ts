import { texts } from '../../../i18n';
import type { RulesProps } from '../../../kit/table';
import { OPTIONS } from '../common';

export { redeal } from '../common';

export const options = texts({
  ...OPTIONS,
  points: ['Kaçtan düşülür?', 'Count down from'],
  deals: ['En çok kaç el?', 'Most deals'],
  gosterge: ['Gösterge', 'Showing'],
  gosterge_hint: ['Göstergenin eşini gösteren sayı kazanır.', 'Showing the indicator’s twin scores.'],
  scoring: ['Yazma usulü', 'Scoring'],
  scoring_value: [
    '{value, select, renkli {Renkli} cezali {Cezalı} other {Düz}}',
    '{value, select, renkli {By colour} cezali {Penalties} other {Plain}}',
  ],
  scoring_hint: [
    'Renklide kırmızı ve siyah gösterge iki kat düşürür. Cezalıda ıstakada kalan, renkle çarpılıp yazılır.',
    'By colour, a red or black indicator doubles a finish. With penalties, each rack is counted, times the colour.',
  ],
  one_colour: ['Renk bitişi', 'One-colour finish'],
  one_colour_hint: [
    'Tek renkle bitmek dört kat yazar; 1’den 1’e sıralı renk oyunu kazandırır.',
    'A finish in one colour counts four times, and the whole run from 1 to 1 wins the match.',
  ],
});

export const idle = ({ options }: RulesProps) => (options.scoring === 'cezali' ? ['points'] : []);

export const items = texts({
  shown: ['gösterge yaptı', 'showed the indicator'],
  finish: ['düz bitti', 'finished'],
  pairs_finish: ['çiftten bitti', 'finished with pairs'],
  okey_finish: ['okey atarak bitti', 'finished with the okey'],
  pairs_okey_finish: ['çiftten, okey atarak bitti', 'finished with pairs and the okey'],
  one_colour: ['renk bitişi', 'in one colour'],
  red_or_black: ['renkli gösterge ×2', 'red or black ×2'],
  rack: ['ıstakada kalan', 'left on the rack'],
  colour: ['renk ×{count}', 'colour ×{count}'],
  factor: ['bitiş ×{count}', 'finish ×{count}'],
});

export const cardless = true;
