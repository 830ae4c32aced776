import { texts } from '../../../i18n';

export const t = texts({
  point: [
    '{point}: {stone, select, light {beyaz taş} dark {siyah taş} other {boş}}',
    '{point}: {stone, select, light {white stone} dark {black stone} other {empty}}',
  ],
  toPlace: ['elde', 'in hand'],
  stones: ['taş', 'stones'],
  flies: ['uçuyor', 'flying'],
  place: ['Bir taş koy', 'Place a stone'],
  move: ['Bir taşını seç', 'Pick a stone'],
  where: ['Nereye?', 'Where to?'],
  hemmedIn: ['O taş sıkışık; başkasını seç', 'That one cannot move'],
  fly: ['Üç taşın kaldı: uçabilirsin', 'Three stones left: you may fly'],
  take: ['Üçlü! Bir taş al', 'A mill! Take a stone'],
  again: ['Eminsen bir daha dokun', 'Tap again to confirm'],
  repetition: ['Bir tekrar daha: berabere', 'One more repeat is a draw'],
  ending: [
    '{ending, select, too_few {İki taş kaldı: oyun bitti} shut_in {Hamle kalmadı: oyun bitti} other {Berabere}}',
    '{ending, select, too_few {Two stones left: game over} shut_in {No move left: game over} other {A draw}}',
  ],
  quiet: ['Beraberliğe {count} hamle', '{count, plural, one {# move} other {# moves}} to a draw'],
});

export const refusals = texts({
  in_mill: ['Açıkta taş varken üçlüden alınmaz', 'A stone in a mill is safe while another is outside one'],
  not_theirs: ['Rakibin bir taşını seç', 'Pick one of your opponent’s stones'],
  not_your_stone: ['Kendi taşını seç', 'Pick one of your own stones'],
  point_taken: ['Orası dolu', 'That point is taken'],
  not_neighbour: ['Taş ancak çizgideki komşu noktaya gider', 'A stone moves along a line to the next point'],
});
