import { texts } from '../../i18n';
import { refusals as known } from '../../i18n/refusals';

export const t = texts({
  intro: [
    'Her bulmacada, elinden görünene göre açıkça en iyi olan tek bir hamle var. Bildikçe derecen yükselir, bulmacalar zorlaşır.',
    'In each puzzle one play is clearly best from what you can see. As you solve them your rating rises, and they get harder.',
  ],
  standing: ['{solved}/{total} çözüldü · derece {rating}', '{solved} of {total} solved · rating {rating}'],
  own: ['Kendi hataların', 'Your own mistakes'],
  waiting: [
    '{count, plural, =0 {Maçtan sonra “Usta ne der?”in bulduğu hatalar buraya gelir.} other {# hata düzeltilmeyi bekliyor}}',
    '{count, plural, =0 {The mistakes that a match’s review finds come back here.} one {One is waiting to be put right} other {# are waiting to be put right}}',
  ],
  find: ['En iyi hamleyi bul. Oklar, eli geri sarar.', 'Find the best play. The arrows rewind the deal.'],
  findBetter: ['Burada hata yapmıştın. Daha iyisini bul.', 'You went wrong here. Find something better.'],
  difficulty: ['Zorluk {difficulty}', 'Difficulty {difficulty}'],
  again: ['Bunu denemiştin; dereceni değiştirmez.', 'You have tried this one, so it is not rated.'],
  right: ['Doğru!', 'Right!'],
  wrong: ['Olmadı.', 'Not that.'],
  rating: ['Derecen {rating}', 'Your rating: {rating}'],
  stepBack: ['Bir hamle öncesi', 'A move earlier'],
  stepOn: ['Bir hamle sonrası', 'A move later'],
  lookingBack: [
    '{steps} hamle öncesine bakıyorsun.',
    'You are looking {steps, plural, one {one move} other {# moves}} back.',
  ],
  next: ['Sıradaki', 'Next'],
  me: ['Sen', 'You'],
  allRight: ['Düzeltilecek hatan kalmadı.', 'No mistake of yours is waiting.'],
});

export const refusals = texts({
  no_puzzles: ['Böyle bir bulmaca yok.', 'There is no such puzzle.'],
});
Object.assign(known, refusals);
