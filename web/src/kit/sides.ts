import type { Item } from '../wire';
import type { Table } from './table';
import { t } from './texts';

/** The heading of each column of the yazboz: a name, or for partners BİZ and ONLAR. */
export function sideNames({ sheet, players, seat }: Table): string[] {
  return sheet.sides.map((side) => {
    if (side.length === 1 || seat === null) return side.map((each) => players[each].name).join(' + ');
    return side.includes(seat) ? t.us() : t.them();
  });
}

export function sum(cell: Item[]): number {
  return cell.reduce((total, item) => total + item.points, 0);
}
