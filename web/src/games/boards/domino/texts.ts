import { texts } from '../../../i18n';

export const options = texts({
  target: ['Hedef', 'Target'],
  partners: ['Eşli', 'Partners'],
  partners_hint: ['Karşındakiyle aynı haneye yazarsınız.', 'You and the player opposite share a score.'],
  blocked: ['Oyun kapanırsa', 'A blocked deal scores'],
  blocked_value: [
    '{value, select, total {Rakibin toplamı} other {Aradaki fark}}',
    '{value, select, total {The rivals’ pips} other {The difference}}',
  ],
  opener: ['Eli kim açar?', 'Who opens a deal?'],
  opener_value: [
    '{value, select, double {En büyük çift} other {Önceki eli bitiren}}',
    '{value, select, double {The highest double} other {Whoever went out}}',
  ],
});

export const items = texts({
  domino: ['bitti; rakipte kalanlar', 'went out: the rivals’ pips'],
  blocked: ['oyun kapandı; rakipte kalanlar', 'blocked: the rivals’ pips'],
  own_pips: ['kendi elinde kalanlar', 'own pips'],
});

export const cardless = true;
