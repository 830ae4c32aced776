import { texts } from '../../../i18n';

export const t = texts({
  throw: ['Zar at', 'Roll'],
  toThrow: ['{name} atacak', '{name} to roll'],
  undo: ['Geri al', 'Undo'],
  confirm: ['Tamam', 'Done'],
  gele: ['Gele', 'Gele: no move'],
  target: ['{target} biter', 'First to {target}'],
  won: [
    '{stake, select, oyun {Oyun!} mars {Mars!} dropped {Pas!} other {Katmerli!}}',
    '{stake, select, oyun {Game!} mars {Mars!} dropped {Dropped!} other {Triple mars!}}',
  ],
  starts: ['{name} başlıyor', '{name} starts'],
  youStart: ['Sen başlıyorsun', 'You start'],
  again: ['Eşit, yeniden', 'A tie: again'],
  swap: ['Zarlar: {dice}. Sırasını değiştir', 'Dice: {dice}. Swap them'],
  point: [
    '{point, plural, =25 {Kırıklar} other {#. hane}}: {mine} pulun, rakibin {theirs} pulu',
    '{point, plural, =25 {The bar} other {Point #}}: {mine} of yours, {theirs} of theirs',
  ],
  pips: ['{pips} adım', '{pips} pips'],
  off: ['{count} toplandı', '{count} off'],
  whichWay: ['Hangi yoldan?', 'Which way?'],
  route: [
    '{second, plural, =0 {Yalnız {first}} other {Önce {first}, sonra #}}: {hits, plural, =0 {kırmadan} other {# pul kırarak}}',
    '{second, plural, =0 {Only the {first}} other {{first}, then #}}: {hits, plural, =0 {without hitting} one {hitting # checker} other {hitting # checkers}}',
  ],
  auto: ['Kendi toplasın', 'Auto finish'],
  giveUp: ['Pes et', 'Give up'],
  giveUpHint: [
    'Kaybedebileceğinden azını verirsen rakibinin kabul etmesi gerekir.',
    'If you offer less than you could still lose, your opponent must agree.',
  ],
  concede: [
    '{stake, select, oyun {Oyun} mars {Mars} other {Katmerli}} ver ({points})',
    'As a {stake, select, oyun {game} mars {mars} other {triple}} ({points})',
  ],
  given: ['Pes!', 'Given up!'],
  stake: [
    '{stake, select, oyun {oyun} mars {mars} other {katmerli}} +{points}',
    '{stake, select, oyun {game} mars {mars} other {triple}} +{points}',
  ],
  gaveUp: ['{name} pes etti.', '{name} gave up.'],
  youGaveUp: ['Pes ettin.', 'You gave up.'],
  givesUp: ['Pes ediyor', 'Gives up'],
  offered: [
    '{stake, select, oyun {Oyun} other {Mars}} veriyor ({points})',
    'As a {stake, select, oyun {game} other {mars}} ({points})',
  ],
  offerMade: ['Cevap bekleniyor', 'Waiting for an answer'],
  declined: ['Kabul edilmedi', 'Declined'],
  accept: ['Kabul', 'Accept'],
  decline: ['Kabul etme', 'Play on'],
  cube: [
    'Küp {value}: {centred, select, true {ortada} other {sahibi {name}}}',
    'The cube at {value}: {centred, select, true {in the middle} other {{name} owns it}}',
  ],
  double: ['Küp çek', 'Double'],
  doubled: ['Küp çekti', 'Doubles'],
  take: ['Küpü al', 'Take'],
  drop: ['Pas', 'Drop'],
  dropCosts: ['{cube} sayı verirsin', 'and lose {cube}'],
  playedFor: ['oyun {cube} sayı olur', 'and play for {cube}'],
  taken: ['Küp alındı', 'Taken'],
  dropped: ['{name} küpü almadı.', '{name} dropped the double.'],
  youDropped: ['Küpü almadın.', 'You dropped the double.'],
  crawford: ['Crawford oyunu', 'Crawford game'],
  doubles: ['Çift', 'Doubles'],
  average: ['{count, number, ::.0}', '{count, number, ::.0}'],
  expected: ['beklenen', 'expected'],
  home: ['Topladığım yön', 'My home is on the'],
  side: ['{right, select, true {Sağ} other {Sol}}', '{right, select, true {Right} other {Left}}'],
  colour: ['Pullarım', 'My checkers'],
  shade: ['{light, select, true {Beyaz} other {Siyah}}', '{light, select, true {White} other {Black}}'],
  showPips: ['Kalan adımı göster', 'Show the pip count'],
});

/** By the larger die, then the smaller. They are the same in every language. */
const CALLS = [
  ['Hep yek'],
  ['Yek-i dü', 'Dubara'],
  ['Se yek', 'Seba-i dü', 'Düse'],
  ['Cihar-ı yek', 'Cihar-ı dü', 'Cihar-ü se', 'Dört cihar'],
  ['Penc-i yek', 'Penc-i dü', 'Pencüse', 'Cihar-ü penc', 'Dübeş'],
  ['Şeş-i yek', 'Şeş-i dü', 'Şeş-ü se', 'Şeş cihar', 'Şeşbeş', 'Düşeş'],
];

export function callOf([high, low]: number[]): string {
  return CALLS[high - 1][low - 1];
}

export const refusals = texts({
  must_move: ['Oynayabileceğin bir hamle var', 'You have a move to make'],
  no_checker: ['Orada pulun yok', 'You have no checker there'],
  no_such_die: ['Öyle bir zarın yok', 'You have no such die'],
  must_enter: ['Önce kırığını girmelisin', 'Enter from the bar first'],
  point_closed: ['Orası kapı', 'That point is closed'],
  not_all_home: ['Toplamak için bütün pulların içeride olmalı', 'Bring every checker home before bearing off'],
  higher_first: ['Önce gerideki pulu oynamalısın', 'Play from your highest point first'],
  hit_and_run: ['Bu masada vur-kaç yok', 'No hit and run at this table'],
  must_use_dice: ['İki zarı da oynamalısın; olmuyorsa büyüğünü', 'Play both dice if you can, or else the larger'],
});
