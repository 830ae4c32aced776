import type { Table } from './table';

const PAUSE = 900;

/** Send this move, after a steady pause, whenever it is the only one. Call it while a component is being set up. */
export function sendWhenForced(table: () => Table, move: string): void {
  $effect(() => {
    if (table().legal.join() !== move) return;
    const timer = setTimeout(() => table().send(move), table().paced(PAUSE));
    return () => clearTimeout(timer);
  });
}
