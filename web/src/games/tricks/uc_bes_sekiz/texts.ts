import { texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.options,
  ...texts({
    knockout: ['12 el alan kazanır', 'Twelve tricks win outright'],
    kitty_first: ['Önce al, sonra göm', 'Kitty first'],
    kitty_first_hint: ['Dağıtan yerdekileri gömmeden önce alır.', 'The dealer takes the kitty before burying.'],
    must_beat: ['Yükseltmek zorunlu', 'Must beat the trick'],
    must_trump: ['Çakmak zorunlu', 'Must trump'],
  }),
};

export const items = { ...family.items, ...texts({ target: ['hedef {count} el', 'target of {count} tricks'] }) };

export const t = texts({
  exchange: ['Alışveriş {number} / {count}', 'Trade {number} of {count}'],
  giveHint: ['Bir kâğıt seç; o rengin en büyüğü sana gelecek.', 'Pick a card. Their highest of its suit comes back.'],
  returnHint: ['Eksikte kaldın: o rengin en büyüğü gidiyor.', 'You fell short: your highest of that suit goes.'],
  goesBack: ['Sende daha büyüğü yok; kâğıt geri gidiyor.', 'You have none higher, so it goes back.'],
  cameBack: ['Daha büyüğü yoktu; kâğıt geri döndü.', 'There was none higher, so it came straight back.'],
  give: ['Ver', 'Give'],
  giveBack: ['Geri ver', 'Hand back'],
});
