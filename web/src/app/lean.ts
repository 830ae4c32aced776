import type { Snapshot } from '../wire';

/** A snapshot without what its socket has sent before. `kept` says how many entries a list of the view has had already. */
export type Lean = Omit<Snapshot, 'sheet' | 'table'> & Partial<Snapshot> & { kept?: Record<string, number> };

/** A view with the entries put back that it leaves out, from one that has them. */
export function withKept(view: Snapshot['view'], kept: Lean['kept'] = {}, earlier?: Snapshot['view']) {
  const lists = Object.entries(kept).map(([key, count]) => [
    key,
    [...(earlier![key] as unknown[]).slice(0, count), ...(view[key] as unknown[])],
  ]);
  return { ...view, ...Object.fromEntries(lists) } as Snapshot['view'];
}

/** The first on a socket is whole, so it needs no `last`. */
export function whole({ kept, ...lean }: Lean, last?: Snapshot): Snapshot {
  return { ...last!, ...lean, concession_ticket: lean.concession_ticket, view: withKept(lean.view, kept, last?.view) };
}
