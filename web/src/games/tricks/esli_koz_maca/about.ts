import { texts } from '../../../i18n';

export const about = texts({
  name: ['Eşli Koz Maça', 'Spades'],
  blurb: ['Sözler toplanır, fazla eller çantaya girer.', 'Partners add up their bids, and extra tricks fill the bag.'],
});
