import { texts } from '../../i18n';

export const t = texts({
  ask: ['Ustaya sor', 'Ask usta'],
  thinking: ['Usta düşünüyor…', 'The usta is thinking…'],
  warmingUp: ['Usta çayını bitirip geliyor…', 'The usta is finishing his tea…'],
  hide: ['Ustanın sözünü gizle', 'Hide the hint'],
  usta: ['Usta', 'Usta'],
  you: ['Sen', 'You'],
  why: ['Neden?', 'Why?'],
  play: ['Hamle', 'Play'],
  expected: ['Beklenen puan', 'Expected points'],
  chance: ['{chance, number, percent}', '{chance, number, percent}'],
  yours: ['(seninki)', '(yours)'],
  other: ['(öteki)', '(the other)'],
  mindsTheMatch: [
    'Usta maçın durumunu da gözetir; küçük farklar ise hata payıdır.',
    'The usta minds the match score too, and small differences are noise.',
  ],
  review: ['Usta ne der?', 'Review'],
  progress: ['Usta bakıyor: {share, number, percent}', 'The usta is looking: {share, number, percent}'],
  summary: [
    '{decisions} kararda {mistakes} hata, {cost, number, ::@@@} puan kayıp',
    '{mistakes, plural, one {# mistake} other {# mistakes}} in {decisions} moves, {cost, number, ::@@@} points lost',
  ],
  faultless: [
    '{decisions} kararda usta kusur bulamadı. Eline sağlık!',
    'The usta finds no fault in your {decisions, plural, one {one decision} other {# decisions}}. Well played!',
  ],
  noChoice: ['Ustanın bakacağı bir kararın olmamış.', 'You made no decision for the usta to judge.'],
  failed: ['{count} karara usta bakamadı.', 'The usta could not judge {count}.'],
  patience: [
    'Usta maçı baştan oynuyor; buldukları burada sıralanacak. Bu arada tekrarı izleyebilirsin.',
    'The usta is going through the match, and what he finds will be listed here. You can watch the replay meanwhile.',
  ],
  cost: ['−{cost, number, ::@@}', '−{cost, number, ::@@}'],
  points: ['puan', 'points'],
  plot: ['Maç boyunca her kararın kaybı', 'The cost of each decision across the match'],
  at: [
    '{deal}: {cost, plural, =0 {kayıp yok} other {{cost, number, ::@@} puan kayıp}}',
    '{deal}: {cost, plural, =0 {no cost} other {{cost, number, ::@@} points lost}}',
  ],
  method: [
    'Usta yalnızca senin gördüğünü görür; kayıp, beklenen puandır.',
    'The usta sees only what you saw; a cost is in expected points.',
  ],
});
