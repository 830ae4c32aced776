import type { Player } from '../../kit/table';
import { levels, t } from '../../kit/texts';
import type { TableInfo } from '../../wire';

export const BOT_NAMES = ['Fincan', 'Cezve', 'Demlik', 'Lokum', 'Simit', 'Leblebi'];

export function playersAt({ chairs, drafting }: TableInfo): Player[] {
  return chairs.map((chair, seat) => ({
    seat,
    name: chair?.name ?? BOT_NAMES[seat],
    drafting: drafting.includes(seat),
    bot: chair?.bot ? levels[chair.bot]() : chair?.program ? t.bot() : null,
    standIn: chair?.stand_in,
  }));
}
