/** Which deals' results the player has read, kept in the browser so that a reload skips none. */
import { recall, remember } from '../../storage';
import type { Snapshot } from '../../wire';

interface Kept {
  match: string;
  /** How many deals' results have been read. */
  read: number;
  /** The table as the next deal ended, while that is on show. The server has only the deal after it. */
  end?: Snapshot;
}

const matchOf = ({ table, seat }: Snapshot) => `${table.code} ${table.match} ${seat}`;

function keptOf(snapshot: Snapshot): Kept | undefined {
  const kept = recall<Kept>('results');
  return kept?.match === matchOf(snapshot) ? kept : undefined;
}

/** Of a match that this browser has not shown before, none is waiting. */
export function resultsRead(snapshot: Snapshot): number {
  return keptOf(snapshot)?.read ?? snapshot.sheet.rows.length;
}

/** The end of the latest deal, if it was on show when the page went. */
export function unreadEnd(snapshot: Snapshot): Snapshot | undefined {
  const end = keptOf(snapshot)?.end;
  return !snapshot.over && end?.sheet.rows.length === snapshot.sheet.rows.length ? end : undefined;
}

export function noteRead(snapshot: Snapshot, read: number): void {
  const atEnd = read < snapshot.sheet.rows.length && !(snapshot.view.turn as number[]).length;
  remember('results', { match: matchOf(snapshot), read, end: atEnd ? snapshot : undefined } satisfies Kept);
}
