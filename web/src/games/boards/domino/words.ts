import { texts } from '../../../i18n';

export const t = texts({
  tiles: ['taş', 'tiles'],
  pool: ['Havuz', 'Pool'],
  draw: ['Çek', 'Draw'],
  drew: ['Çekti', 'Drew'],
  pass: ['Pas', 'Pass'],
  noFit: ['Uyan taşın yok', 'Nothing fits'],
  opens: ['{name} {tile} ile açıyor', '{name} opens with {tile}'],
  pickEnd: ['Hangi uca?', 'Which end?'],
  tapEnd: ['Yanan uca dokun', 'Tap the lit end'],
  end: ['{number} ucuna koy', 'Lay it on the {number}'],
  domino: ['Domino!', 'Domino!'],
  blocked: ['Oyun kapandı', 'Blocked'],
});

export const refusals = texts({
  must_lay: ['Uyan taşın var, koymak zorundasın', 'You hold a tile that fits, and must lay it'],
  no_match: ['Bu taş iki uca da uymuyor', 'That tile fits neither end'],
  must_open: ['Açılış en büyük taşla yapılır', 'The deal opens with the highest tile'],
});
