/** The ıstaka: rows of slots that the player fills as they like. Each function gives a new rack. */

export interface Held {
  /** Twins differ by it, and it stays with a piece for as long as it is in the hand. */
  key: string;
  piece: string;
}

export interface Rack {
  columns: number;
  slots: (Held | null)[];
}

export interface Grid {
  columns: number;
  rows: number;
}

export const heldIn = (rack: Rack) => rack.slots.filter((held) => held !== null);

/** Remove one of these pieces from a list, and give it. */
export function takeOut(held: Held[], piece: string): Held {
  const index = held.findIndex((each) => each.piece === piece);
  return held.splice(index, 1)[0];
}

function rowsOf({ columns, slots }: Rack): (Held | null)[][] {
  return Array.from({ length: slots.length / columns }, (_, row) => slots.slice(row * columns, (row + 1) * columns));
}

/** The pieces that touch: a gap or the end of a row parts one group from the next. */
export function groupsOf(rack: Rack): Held[][] {
  const groups: Held[][] = [[]];
  for (const held of rowsOf(rack).flatMap((row) => [...row, null])) {
    if (held) groups.at(-1)!.push(held);
    else groups.push([]);
  }
  return groups.filter((group) => group.length);
}

/** Each group goes in the first row with room for it and a gap; one that fits nowhere whole fills what is left. */
export function packed(groups: Held[][], { columns, rows }: Grid): Rack {
  const slots: Rack['slots'] = Array(columns * rows).fill(null);
  const next = Array(rows).fill(0);
  const loose: Held[] = [];
  for (const group of groups.filter(({ length }) => length)) {
    const row = next.findIndex((column) => column + group.length <= columns);
    if (row < 0) {
      loose.push(...group);
      continue;
    }
    slots.splice(row * columns + next[row], group.length, ...group);
    next[row] += group.length + 1;
  }
  const free = slots.flatMap((held, slot) => (held ? [] : [slot]));
  const isGap = (slot: number) => Number(slot % columns < next[Math.floor(slot / columns)]);
  free.sort((one, other) => isGap(one) - isGap(other));
  loose.forEach((held, index) => (slots[free[index]] = held));
  return { columns, slots };
}

/** On a grid that has room, everything stays where it is; on any other the groups are kept. */
export function regridded(rack: Rack, grid: Grid): Rack {
  const rows = rowsOf(rack);
  if (
    rack.slots.some((held, slot) => held && (slot % rack.columns >= grid.columns || slot >= grid.rows * rack.columns))
  ) {
    return packed(groupsOf(rack), grid);
  }
  const at = (slot: number) => rows[Math.floor(slot / grid.columns)]?.[slot % grid.columns] ?? null;
  return { columns: grid.columns, slots: Array.from({ length: grid.columns * grid.rows }, (_, slot) => at(slot)) };
}

/** With empty rows added, or taken away from the bottom up, to come as near to so many as moves no piece in its row. */
export function shelved(rack: Rack, count: number): Rack {
  const rows = rowsOf(rack);
  while (rows.length < count) rows.push(Array(rack.columns).fill(null));
  const empty = rows.filter((row) => !row.some(Boolean));
  const shed = empty.reverse().slice(0, rows.length - count);
  return { ...rack, slots: rows.filter((row) => !shed.includes(row)).flat() };
}

/**
 * Put a piece in a slot. If that is taken, it goes before or `after` what is there, and the pieces on the side of the
 * nearest free slot are pushed along; in a full row the two change places.
 */
export function placed(rack: Rack, held: Held, slot: number, after = false): Rack {
  const from = rack.slots.findIndex((other) => other?.key === held.key);
  if (from === slot) return rack;
  const slots = rack.slots.map((other, index) => (index === from ? null : other));
  const start = slot - (slot % rack.columns);
  const free = slots.flatMap((other, index) =>
    !other && index >= start && index < start + rack.columns ? [index] : [],
  );
  const [hole] = free.sort((one, other) => Math.abs(one - slot) - Math.abs(other - slot) || other - one);
  if (hole === undefined) {
    [slots[from < 0 ? slots.indexOf(null) : from], slots[slot]] = [slots[slot], held];
  } else {
    slots.splice(hole, 1);
    slots.splice(hole === slot ? slot : slot + Number(after) - Number(hole < slot), 0, held);
  }
  return { ...rack, slots };
}

/**
 * The free slot in which a new piece spoils the fewest pieces of `melds`; of those, the last that touches fewest pieces
 * but its `companions`.
 */
export function spareSlot({ columns, slots }: Rack, melds: Held[][], companions: Held[] = []): number {
  const harm = (slot: number) => {
    const beside = [slot % columns ? slots[slot - 1] : null, (slot + 1) % columns ? slots[slot + 1] : null];
    const touched = beside.filter((held) => held !== null).filter((held) => !companions.includes(held));
    return melds.filter((meld) => touched.some((held) => meld.includes(held))).flat().length + touched.length / 3;
  };
  const free = [...slots.keys()].filter((slot) => !slots[slot]);
  return free.reduce((best, slot) => (harm(slot) <= harm(best) ? slot : best));
}

/** The rack's pieces that a hand no longer has, those in `leaving` first; and the hand's that the rack lacks. */
export function differences(rack: Rack, hand: string[], leaving: string[]): { gone: Held[]; come: string[] } {
  const come = [...hand];
  const stayersFirst = heldIn(rack).sort(
    (one, other) => Number(leaving.includes(one.key)) - Number(leaving.includes(other.key)),
  );
  const gone = stayersFirst.filter(({ piece }) => !come.includes(piece) || !come.splice(come.indexOf(piece), 1));
  return { gone, come };
}
