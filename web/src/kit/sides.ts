import type { Item, View } from '../wire';
import type { About, Table } from './table';
import { t } from './texts';

/** As much of a table as its yazboz shows, which is all that a real table has. */
export type Scored = Pick<Table, 'sheet' | 'players' | 'seat'> & {
  view: Pick<View, 'options' | 'lowest_wins' | 'winners'>;
};

/** The heading of each column of the yazboz: a name, or for partners BİZ and ONLAR. */
export function sideNames({ sheet, players, seat }: Scored): string[] {
  return sheet.sides.map((side) => {
    if (side.length === 1 || seat === null) return side.map((each) => players[each].name).join(' + ');
    return side.includes(seat) ? t.us() : t.them();
  });
}

/** What the yazboz calls a row: in most games a deal. */
export function dealName({ about }: About, number: number): string {
  return (about.deal ?? t.deal)({ number });
}

export function sum(cell: Item[]): number {
  return cell.reduce((total, item) => total + item.points, 0);
}
