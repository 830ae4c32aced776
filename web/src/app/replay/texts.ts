import { texts } from '../../i18n';

export const t = texts({
  title: ['{game}: maçın tekrarı', '{game}: the replay'],
  othersHands: ['Ötekilerin elleri', 'The others’ hands'],
  back: ['Geri', 'Back'],
  forward: ['İleri', 'Forward'],
  play: ['{playing, select, true {Durdur} other {Oynat}}', '{playing, select, true {Pause} other {Play}}'],
  position: ['Hamle', 'Move'],
  deal: ['El', 'Deal'],
  seenBy: ['Kimin gözünden', 'As seen by'],
  hands: ['Eller açık', 'Hands open'],
});
