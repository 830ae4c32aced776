import { texts } from '../../i18n';

export const t = texts({
  progress: ['Gidişatın', 'Your progress'],
  game: ['Oyun', 'Game'],
  loss: ['Karar başına kayıp', 'Points lost a decision'],
  lossHint: ['Ustanın baktığı maçlardan; azı iyidir.', 'From the matches that the usta has reviewed; less is better.'],
  lossValue: ['{value, number, ::@#}', '{value, number, ::@#}'],
  noReviews: ['Usta henüz bu oyunda bir maçına bakmadı.', 'The usta has reviewed none of your matches of this game.'],
  reviewLatest: [
    '{count, plural, one {Usta bir maçına daha baksın} other {Usta # maçına daha baksın}}',
    '{count, plural, one {Review one more match} other {Review # more matches}}',
  ],
  reviewing: [
    'Usta bakıyor: {at}/{count}. maç, {share, number, percent}',
    'The usta is looking: match {at} of {count}, {share, number, percent}',
  ],
  rating: ['Derece', 'Rating'],
  noRating: ['Bu oyunda puanlı maçın yok.', 'You have no counted match of this game.'],
  point: ['{day}: {value}', '{day}: {value}'],
  open: ['Maça bak', 'See the match'],
  people: ['Kimle nasıl?', 'Against people'],
  rivalry: [
    '{ahead} kez önde, {behind} kez geride{level, plural, =0 {} other {, # berabere}}',
    '{ahead} ahead, {behind} behind{level, plural, =0 {} other {, # level}}',
  ],
  together: ['Eş olarak {played} maç, {won} galibiyet', 'As partners {played} played, {won} won'],
  bots: ['Botlara karşı', 'Against bots'],
  record: ['{played} maç, {won} galibiyet', '{played} played, {won} won'],
});
