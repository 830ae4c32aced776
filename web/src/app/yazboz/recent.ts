/** The sheets that this browser has had open. With no account, this list and their links are the ways back to them. */
import { recall, remember } from '../../storage';
import type { YazbozInfo } from '../../wire';

const MOST = 12;

export type Recent = Pick<YazbozInfo, 'code' | 'game' | 'seats' | 'options' | 'names'> & {
  deals: number;
  over: boolean;
};

export const recentSheets = () => recall<Recent[]>('yazboz') ?? [];

export function noteRecent({ code, game, seats, options, names, deals, winners }: YazbozInfo): void {
  const latest = { code, game, seats, options, names, deals: deals.length, over: Boolean(winners) };
  remember('yazboz', [latest, ...allBut(code)].slice(0, MOST));
}

export function forgetRecent(code: string): void {
  remember('yazboz', allBut(code));
}

const allBut = (code: string) => recentSheets().filter((each) => each.code !== code);
