/** Words that the meld games' forms and sheets share. */
import type { Pair } from '../../i18n';

export const OPTIONS = {
  deals: ['El sayısı', 'Deals'],
  partners: ['Eşli', 'Partners'],
  partners_hint: ['Karşılıklı oturanların sayıları birlikte yazılır.', 'Those who sit opposite share one score.'],
  rising: ['Katlamalı', 'Rising'],
  rising_hint: ['Her açan, öncekini geçmek zorundadır.', 'Each opening must beat those before it.'],
} satisfies Record<string, Pair>;

export const ITEMS = {
  finish: ['bitti', 'finished'],
  unopened: ['açamadı', 'never opened'],
  hand: [
    '{count, plural, =0 {elde kalan} other {elde # kâğıt}}',
    '{count, plural, =0 {left} one {# card} other {# cards}} in hand',
  ],
  pairs_finish: ['çiftten bitiş ×2', 'finish with pairs ×2'],
  pairs_opener: ['çift açtı ×2', 'opened with pairs ×2'],
  elden: ['elden bitiş ×2', 'finish in one go ×2'],
} satisfies Record<string, Pair>;

/** A false okey cannot be the indicator. */
export const redeal = (piles: string[][]) => piles.at(-2)![0] === 'F';
