import { texts } from '../../i18n';

export const t = texts({
  trump: ['Koz', 'Trump'],
  lastTrick: ['Son el', 'Last trick'],
  took: ['Alan: {name}', 'Taken by {name}'],
  sunk: ['Battı', 'Down'],
  say: ['Söyle', 'Say it'],
  tricksOfBid: ['{bid} söz, {taken} el aldı', 'bid {bid}, has taken {taken}'],
});

export const refusals = texts({
  must_follow: ['Yerdeki renkten atmalısın', 'You must follow suit'],
  must_beat: ['Yükseltmek zorundasın', 'You must beat it if you can'],
  must_trump: ['Koz çakmak zorundasın', 'You must play a trump'],
  not_broken: ['O renk henüz kırılmadı', 'That suit has not been broken yet'],
});
