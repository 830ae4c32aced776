import type { Table } from './table';

const PAUSE = 900;

/**
 * Send this move, or any while this test holds, after a steady pause, whenever it is the only one.
 * Call it while a component is being set up.
 */
export function sendWhenForced(table: () => Table, forced: string | (() => boolean)): void {
  $effect(() => {
    const [move, ...others] = table().legal;
    if (!move || others.length || !(typeof forced === 'string' ? move === forced : forced())) return;
    const timer = setTimeout(() => table().send(move), table().paced(PAUSE));
    return () => clearTimeout(timer);
  });
}
