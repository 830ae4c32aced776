import type { Snapshot } from '../wire';

/** A snapshot without what its socket has sent before. `kept` says how many entries a list of the view has had already. */
export type Lean = Omit<Snapshot, 'sheet' | 'table'> & Partial<Snapshot> & { kept?: Record<string, number> };

/** The first on a socket is whole, so it needs no `last`. */
export function whole({ kept = {}, ...lean }: Lean, last?: Snapshot): Snapshot {
  const view = { ...lean.view };
  for (const [key, count] of Object.entries(kept)) {
    view[key] = [...(last!.view[key] as unknown[]).slice(0, count), ...(view[key] as unknown[])];
  }
  return { ...last!, ...lean, view };
}
