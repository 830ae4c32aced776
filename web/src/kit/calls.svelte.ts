import { on } from 'svelte/events';
import type { View } from '../wire';
import type { Table } from './table';

interface Manner {
  /** The calls that can lose the deal, and so ask a mouse and a key too. */
  grave?: string[];
  /** What else happens once a call is sent. */
  made?: () => void;
}

/**
 * Moves that are made by one button and cannot be taken back. Make it while a component is being set up.
 *
 * As with a card, a thumb's first tap asks and its second makes the call. A touch on the cloth or a card, or Escape,
 * thinks better of it.
 */
export class Calls {
  private asked = $state.raw<{ view: View; move: string } | null>(null);

  constructor(
    readonly table: () => Table,
    private manner: Manner = {},
  ) {
    $effect(() =>
      on(window, 'pointerdown', ({ target }) => {
        if (!(target as Element).closest('button:not([data-piece])')) this.asked = null;
      }),
    );
    $effect(() =>
      on(window, 'keydown', ({ key }) => {
        if (key === 'Escape') this.asked = null;
      }),
    );
  }

  /** The call that waits for its second tap, if any. */
  get asking(): string {
    const { view, legal } = this.table();
    return this.asked?.view === view && legal.length ? this.asked.move : '';
  }

  tap(move: string, exact: boolean): void {
    const table = this.table();
    if (!table.legal.includes(move)) return;
    const sure = this.asking === move || (exact && !this.manner.grave?.includes(move));
    this.asked = sure ? null : { view: table.view, move };
    if (!sure) return;
    table.send(move);
    this.manner.made?.();
  }
}
