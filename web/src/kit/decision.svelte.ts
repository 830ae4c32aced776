import { untrack } from 'svelte';
import type { Table } from './table';

/**
 * Call `forget` whenever the viewer's decision has passed, be it by their move, a time-out or a new deal, so that nothing
 * picked for it is left for the next. The moves of others end no decision. Call it while a component is being set up.
 */
export function afterDecision(table: () => Table, forget: () => void): void {
  const deals = $derived(table().view.deals);
  const offered = $derived(table().view.legal.join());
  $effect.pre(() => {
    void deals;
    return () => untrack(forget);
  });
  $effect.pre(() => {
    if (offered) return () => untrack(forget);
  });
}
