import { texts } from '../../i18n';

export const t = texts({
  title: ['{game}: tekrar', '{game}: replay'],
  download: ['İndir', 'Save'],
  matchFile: ['Maçı .mat dosyası olarak indir', 'Save the match as a .mat file'],
  othersHands: ['Ötekilerin elleri', 'The others’ hands'],
  back: ['Geri', 'Back'],
  forward: ['İleri', 'Forward'],
  play: ['{playing, select, true {Durdur} other {Oynat}}', '{playing, select, true {Pause} other {Play}}'],
  position: ['Hamle', 'Move'],
  deal: ['El', 'Deal'],
  seenBy: ['Kimin gözünden', 'As seen by'],
  hands: ['Eller açık', 'Hands open'],
  personMoved: [
    '{name} oynadı{role, select, substitute { (sonradan oturdu)} other {}}',
    '{name} moved{role, select, substitute { (as a substitute)} other {}}',
  ],
  botMoved: [
    '{role, select, kept_chair {Gidenin yerine } other {}}{name} oynadı ({by, select, lot {bot, rastgele} other {{level} bot}})',
    '{name} ({by, select, lot {bot, at random} other {{level} bot}}) moved{role, select, kept_chair { for one who left} other {}}',
  ],
  timedOut: [
    '{name}: süre doldu{by, select, unknown {} lot {, rastgele oynandı} other {, {level} oynadı}}',
    '{name}: time ran out{by, select, unknown {} lot {; a random move} other {; the {level} moved}}',
  ],
  stoodIn: ['{name} hazırlanırken çırak oynadı', 'The çırak moved while {name} got ready'],
  toTable: [
    '{seated, select, true {Masaya dön} other {Masaya git}}',
    '{seated, select, true {Back to the table} other {To the table}}',
  ],
  wantsRematch: [
    '{names} rövanş {count, plural, one {istiyor} other {istiyorlar}}',
    '{names} {count, plural, one {wants} other {want}} a rematch',
  ],
  beingSet: ['Masada yeni oyun kuruluyor', 'A new game is being set'],
  begun: ['Masada yeni maç başladı', 'A new match has begun'],
  yourTurn: ['Masada sıra sende', 'Your turn at the table'],
});
