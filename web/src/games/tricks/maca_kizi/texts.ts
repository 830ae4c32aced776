import { texts } from '../../../i18n';
import * as family from '../texts';

export const options = {
  ...family.limit,
  ...texts({
    target: ['Bitiş puanı', 'Ends at'],
    hold: ['Vermesiz el', 'A deal with no passing'],
    hold_hint: ['Her dördüncü elde kâğıt verilmez.', 'Every fourth deal, all keep their cards.'],
    clean_first: ['İlk el temiz', 'Clean first trick'],
    clean_first_hint: ['İlk ele kupa ve maça kızı atılmaz.', 'No heart or queen of spades goes to the first trick.'],
    must_break: ['Kupa kırma şartı', 'Hearts must be broken'],
    must_break_hint: ['Kupa düşmeden kupayla el açılamaz.', 'No heart is led until one has been played.'],
    moon: ['Kafa atınca', 'Shooting the moon'],
    moon_value: [
      '{value, select, add {Ötekilere +26} other {Atana −26}}',
      '{value, select, add {Others +26} other {Shooter −26}}',
    ],
  }),
};

export const items = texts({
  hearts: ['{count} kupa', '{count, plural, one {# heart} other {# hearts}}'],
  queen: ['maça kızı', 'queen of spades'],
  moon: ['kafa attı', 'shot the moon'],
  moon_suffered: ['kafa yedi', 'another shot the moon'],
});

export const t = texts({
  pick: ['Vereceğin {count} kâğıdı seç', 'Pick {count} to pass'],
  receiver: [
    '{way, select, left {Solundakine} right {Sağındakine} other {Karşındakine}} gidecek: {name}',
    'They go {way, select, left {left} right {right} other {across}}, to {name}',
  ],
  way: [
    '{way, select, left {Sola} right {Sağa} top {Karşıya} other {Vermesiz}}',
    '{way, select, left {Left} right {Right} top {Across} other {No passing}}',
  ],
  give: ['Ver', 'Pass'],
  waiting: ['Ötekiler seçiyor', 'The others are choosing'],
  choosing: ['seçiyor…', 'choosing…'],
  ready: ['hazır', 'ready'],
  points: ['{count, plural, other {ceza}}', '{count, plural, one {pt} other {pts}}'],
});
