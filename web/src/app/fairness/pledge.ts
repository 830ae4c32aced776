/** What this browser saw and sent before a match, which is what the check afterwards relies on. */
import { recall, remember } from '../../storage';
import type { Snapshot } from '../../wire';
import { request } from '../api';

export interface Pledge {
  commitment: string;
  value?: string;
  /** Whether the server said that it had taken the value. */
  taken?: boolean;
}

const nameOf = (code: string, match: number) => `pledge ${code} ${match}`;

export const pledgeOf = (code: string, match: number) => recall<Pledge>(nameOf(code, match));

/** Keep the first commitment seen for each match, and add a value of our own to one that has not started. */
export async function pledge({ table, seat, over }: Snapshot): Promise<void> {
  const { commitment, next } = table.fairness;
  if (commitment && !over && !pledgeOf(table.code, table.match))
    remember(nameOf(table.code, table.match), { commitment });
  const match = table.match + Number(over);
  const kept = pledgeOf(table.code, match) ?? (next ? { commitment: next } : undefined);
  if (!next || !kept || kept.value) return;
  if (seat === null || table.sealed) return remember(nameOf(table.code, match), kept);

  const value = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  remember(nameOf(table.code, match), { ...kept, value });
  // A match never waits for a value, so one that comes too late is simply not part of it.
  await request('POST', `/tables/${table.code}/values`, { commitment: kept.commitment, value }).then(
    () => remember(nameOf(table.code, match), { ...kept, value, taken: true }),
    () => {},
  );
}
