/** Taking the player to a table of theirs that is starting, unless they are playing with somebody else. */
import type { OwnTable, Snapshot } from '../../wire';
import { request } from '../api';
import { go } from '../route.svelte';
import { news } from './news.svelte';

async function isEngagedAt(code: string): Promise<boolean> {
  const { seat, over, table } = await request<Snapshot>('GET', `/tables/${code}`);
  const company = table.chairs.filter((chair) => chair?.person).length > 1;
  return seat !== null && !over && table.started && (company || table.clock !== null);
}

/** From another page they come for the countdown; from a game with bots, when the first clock starts. */
export async function bringIfStarting(was: OwnTable | undefined, { table, match, over }: OwnTable): Promise<void> {
  const from = news.table;
  if (!was || over || document.hidden || from === table.code) return;
  const filled = table.starts_at && !was.table.starts_at;
  const begun = table.started && table.clock && (!was.table.started || was.match !== match);
  const due = from ? begun && !(await isEngagedAt(from).catch(() => false)) : filled || begun;
  if (due && news.table === from) go(`/t/${table.code}`);
}
