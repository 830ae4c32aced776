/** From a game and its players' names to a new sheet's page, with the pen. */
import type { OpenedYazboz, YazbozInfo } from '../../wire';
import { request } from '../api';
import { go } from '../route.svelte';
import { keepKey } from './live.svelte';

export type SheetGame = Pick<YazbozInfo, 'game' | 'options' | 'lowest_wins'>;

/** A game of the salon's has options; any other has only a way of winning. */
export function gameOf({ game, options, lowest_wins }: SheetGame): Partial<SheetGame> {
  return game ? { game, options } : { lowest_wins };
}

export async function openSheet(game: SheetGame, names: string[]): Promise<void> {
  const { code, key } = await request<OpenedYazboz>('POST', '/yazboz', { ...gameOf(game), names });
  keepKey(code, key);
  go(`/yazboz/${code}`);
}
