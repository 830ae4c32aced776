/** Who had each seat at a moment of a replay, and who made its move. */
import type { Player } from '../../kit/table';
import { levels } from '../../kit/texts';
import type { Mover, ReplayFrame, TableInfo } from '../../wire';
import { playersAt } from '../table/players';
import { t } from './texts';

/** A seat is whoever moved for it last in this deal, or else moves for it next; failing both, whoever had it at the end. */
export function playersIn(table: TableInfo, frames: ReplayFrame[], position: number): Player[] {
  const chairs = table.chairs.map((chair, seat) => {
    const isOwn = ({ by }: ReplayFrame) => by?.seat === seat;
    const by = (frames.findLast((frame, at) => at <= position && isOwn(frame)) ?? frames.find(isOwn))?.by;
    if (!by || !chair) return chair;
    return {
      ...chair,
      name: by.name,
      program: by.program,
      bot: by.person ? null : (chair.bot ?? table.bots),
      stand_in: by.stand_in,
    };
  });
  return playersAt({ ...table, chairs });
}

/** `name` is what the seat is called. */
export function inWords({ role, bot, stand_in }: Mover, name: string): string {
  if (stand_in) return t.stoodIn({ name });
  const level = bot && bot !== 'lot' ? levels[bot]().toLocaleLowerCase('tr') : '';
  if (role === 'time_out') return t.timedOut({ name, by: bot ?? 'unknown', level });
  return bot ? t.botMoved({ name, role, level, by: bot }) : t.personMoved({ name, role });
}
