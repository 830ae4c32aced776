import { texts } from '../../i18n';

/** What the two kinds of batak have in common. */
export const t = texts({
  followingPicture: ['Onlunun üstüne dörtlü olmaz: kız ya da as.', 'On the ten the four will not do: queen or ace.'],
  trumpingPicture: ['En küçük koz bile ası yener.', 'Even the lowest trump beats an ace.'],
});
