/** The four cards that lie face down in the three-handed games, at the empty place across the table. */
import type { Layout } from '../../kit/layout';
import type { Piece } from '../../kit/pieces';
import type { IhaleliView, UcBesSekizView } from '../../wire';

const KITTY = 4;
const DEALT = 16;

function placeOf({ stage, middle, seats }: Layout) {
  return { x: middle.x, y: stage.wide ? seats.top.y + 14 : seats.left.y - 30 };
}

/** The table, with new cards coming from the kitty once it is due. */
export function withKitty(layout: Layout, view: IhaleliView | UcBesSekizView): Layout {
  return view.kitty.length ? { ...layout, pack: placeOf(layout) } : layout;
}

/** Buried cards go where the kitty lay. */
export function buriedOf(view: IhaleliView | UcBesSekizView) {
  return view.phase === 'bury' || view.buried.length ? { cards: view.buried, to: placeOf } : undefined;
}

export function kittyPieces(layout: Layout, view: IhaleliView | UcBesSekizView): Piece[] {
  const inHand = view.phase === 'bury' && Math.max(...view.hand_sizes) > DEALT;
  if (view.seats !== 3 || inHand || view.phase === 'play' || view.phase === 'scored') return [];
  const { x, y } = placeOf(layout);
  return Array.from({ length: KITTY }, (_, index) => ({
    key: `kitty ${index}`,
    face: null,
    x: x + (index - 1.5) * 24,
    y,
    z: 10 + index,
    width: 46,
    angle: (index - 1.5) * 4,
    from: layout.middle,
  }));
}
