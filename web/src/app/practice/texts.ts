import { texts } from '../../i18n';
import { refusals as known } from '../../i18n/refusals';

export const t = texts({
  again: ['Bir daha dene', 'Try again'],
  practice: ['Deneme', 'Practice'],
  about: [
    '{name} olarak tam buradan oynarsın; usta ilk hamlenin kaybını söyler. İstersen botlarla sürdürürsün. Sayılmaz.',
    'You play from just here as {name}, and the usta tells you what your first move costs. Then play on against bots if you like. It never counts.',
  ],
  asTheyLay: [
    '{luck, select, dice {Aynı zarlarla} hand {Aynı ellerle} other {Başla}}',
    '{luck, select, dice {Same dice} hand {As they lay} other {Begin}}',
  ],
  anew: [
    '{luck, select, dice {Yeni zarlarla} other {Yeniden dağıt}}',
    '{luck, select, dice {New dice} other {Deal anew}}',
  ],
  anewHint: [
    'Yeniden dağıtırsan elin ve gördüklerin aynı kalır; görmediklerin karışır.',
    'Dealt anew, your hand and all that you have seen stay the same, and the rest is shuffled.',
  ],
  yourMove: ['Hamleni yap; usta kaybını söylesin.', 'Make your move, and the usta will tell you its cost.'],
  faultless: ['Usta kusur bulmadı.', 'The usta finds no fault.'],
  costs: ['{cost, number, ::@@} puan kayıp.', 'That loses {cost, number, ::@@} points.'],
  before: [
    '{cost, plural, =0 {Maçtaki hamlen de kusursuzdu.} other {Maçta {cost, number, ::@@} kaybetmiştin.}}',
    '{cost, plural, =0 {Your move in the match had no fault.} other {In the match you lost {cost, number, ::@@}.}}',
  ],
  showUsta: ['Usta ne oynardı?', 'The usta’s move'],
  onceMore: ['Bir daha', 'Once more'],
  back: ['Maça dön', 'To the review'],
  playOn: ['Sürdür', 'Play on'],

  luckAndPlay: ['Şans mı, ustalık mı?', 'Luck or skill?'],
  lead: ['Fark', 'Lead'],
  luck: ['Şans', 'Luck'],
  play: ['Oyun', 'Play'],
  luckMethod: [
    '{dice, select, true {Şans, her zarın ortalama zardan ne kadar iyi geldiğidir} other {Şans, aynı elleri eşit botlar oynasa çıkacak farktır}}; kalanı oyun ve ölçülemeyen rastlantıdır.',
    '{dice, select, true {Luck is how much better each roll was than the average one} other {Luck is the lead that equal bots would make of the same hands}}; the rest is play, with what chance this cannot see.',
  ],
});

export const refusals = texts({
  no_such_moment: [
    'Oradan oynanacak bir şey kalmamış. Biraz geri al.',
    'Nothing is left to play there. Go back a little.',
  ],
  not_practice: ['Bu bir deneme masası değil.', 'This is not a practice table.'],
});
Object.assign(known, refusals);
