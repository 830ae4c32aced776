import { texts } from '../../../i18n';

export const t = texts({
  tiles: ['{count, plural, other {taş}}', '{count, plural, one {tile} other {tiles}}'],
  pool: ['havuzda {count}', '{count} in pool'],
  draw: ['Çek', 'Draw'],
  drew: ['Çekti', 'Drew'],
  pass: ['Pas', 'Pass'],
  noFit: ['Uyan taşın yok', 'Nothing fits'],
  opens: ['{tile} ile {name} açıyor', '{name} opens with {tile}'],
  youOpen: ['{tile} sende: sen açıyorsun', 'You open, with the {tile}'],
  pickEnd: ['Hangi uca?', 'Which end?'],
  again: ['Koymak için bir daha dokun', 'Tap again to lay it'],
  end: ['{number} ucuna koy', 'Lay it on the {number}'],
  middle: ['Ortaya koy', 'Lay it in the middle'],
  domino: ['Domino!', 'Domino!'],
  blocked: ['Oyun kapandı', 'Blocked'],
});

export const refusals = texts({
  must_lay: ['Uyan taşın var, koymak zorundasın', 'You hold a tile that fits, and must lay it'],
  no_match: ['Bu taş iki uca da uymuyor', 'That tile fits neither end'],
  must_open: ['Açılış en büyük taşla yapılır', 'The deal opens with the highest tile'],
});
