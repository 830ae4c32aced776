import { texts } from '../../../i18n';

export const options = texts({
  target: ['Kaçta biter?', 'Match to'],
  hit_and_run: ['Vur-kaç', 'Hit and run'],
  hit_and_run_hint: ['İçeride kıran pul aynı zarla kaçabilir.', 'A checker that hits at home may run to safety.'],
  katmerli: ['Katmerli mars', 'Triple mars'],
  katmerli_hint: [
    'Rakibin evinde pulla mars olan 3 sayı verir.',
    'A mars with a checker still in the winner’s home is 3.',
  ],
});

export const items = texts({
  oyun: ['oyun', 'game'],
  mars: ['mars', 'mars'],
  katmerli: ['katmerli mars', 'triple mars'],
});

export const cardless = true;
