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
  opening_played: ['Açılış zarı oynanır', 'Opening dice are played'],
  opening_played_hint: [
    'Her oyunda birer zar atılır; büyük atan o iki zarı oynar.',
    'Each game opens with a die each, and the higher plays those two.',
  ],
  cube: ['Küp (vido)', 'Doubling cube'],
  cube_hint: [
    'Zar atmadan önce oyunu ikiye katlayabilirsin.',
    'Before you roll, you may double what the game is worth.',
  ],
});

export const items = texts({
  oyun: ['oyun', 'game'],
  mars: ['mars', 'mars'],
  katmerli: ['katmerli mars', 'triple mars'],
  dropped: ['küpe pas', 'double dropped'],
  cube: ['küp ×{count}', 'cube ×{count}'],
});

export const cardless = true;
