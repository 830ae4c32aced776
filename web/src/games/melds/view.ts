import type { Beat } from '../../kit/table';
import type { LayingView, OkeyView } from '../../wire';

export type RackView = Pick<OkeyView, keyof OkeyView & keyof LayingView>;

export function rackBeat(previous: RackView, view: RackView): Beat {
  const sound = view.indicator ? 'clack' : 'card';
  if (view.dealt !== previous.dealt) return { sound: 'deal' };
  if (view.phase === 'void') return { sound, hold: 4000 };
  return { sound, hold: view.phase === 'scored' ? 1800 : 0 };
}
