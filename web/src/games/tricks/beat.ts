import type { Beat } from '../../kit/table';
import type { TrickView } from './trick';

const FULL_TRICK = 1100;
const PROCLAMATION = 1300;
/** Up to so many cards that come into the hands are a draw or a kitty, and not a deal. */
const KITTY = 4;

const held = ({ hand_sizes }: TrickView) => hand_sizes.reduce((total, size) => total + size);

/** Trumps or a game have been named. Whoever named them needs no time to take that in. */
export function proclaimed(previous: TrickView): Beat {
  return { sound: 'clack', hold: previous.legal.length ? undefined : PROCLAMATION };
}

export function trickBeat(previous: TrickView, view: TrickView): Beat {
  if (view.tricks.length > previous.tricks.length) return { sound: 'card', hold: FULL_TRICK };
  if (held(view) > held(previous) + KITTY) return { sound: 'deal' };
  if (view.trump && !previous.trump) return proclaimed(previous);
  return held(view) === held(previous) ? {} : { sound: 'card' };
}
