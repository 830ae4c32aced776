import { tilt, type Layout, type Place } from '../../../kit/layout';
import type { Piece } from '../../../kit/pieces';
import type { PistiView } from '../../../wire';

export interface Lying extends Pick<Piece, 'key' | 'face'> {
  /** Played as a claim, so it lies well to one side and leaves the lone card in sight. */
  claimed?: boolean;
}

const CLOSED: Lying[] = [0, 1, 2].map((index) => ({ key: `closed ${index}`, face: null }));

export const faceUp = (card: string): Lying => ({ key: card, face: card });
export const faceDown = (key: string): Lying => ({ key, face: null, claimed: true });

/** The pile as it lay when the last card was added, bottom first. */
export function pileBeforeTaking(view: PistiView): Lying[] {
  const since = view.plays.slice(0, -1).findLastIndex((play) => play.captured) + 1;
  const played = view.plays.slice(since).map(({ seat, card, claim }, index) => {
    if (!claim) return faceUp(card!);
    // Another's claim keeps its key when a check turns it over.
    const back = faceDown(seat === view.seat ? card! : `claim ${since + index}`);
    return claim.outcome === 'proven' || claim.outcome === 'caught' ? { ...back, face: card } : back;
  });
  return since || !view.turned_up.length ? played : [...CLOSED, faceUp(view.turned_up.at(-1)!), ...played];
}

/** A lone card lies straight; under any other top card the edges of the pile show. */
export function pilePieces(cards: Lying[], layout: Layout, from: Place | undefined): Piece[] {
  const width = layout.card * 1.2;
  return cards.map(({ key, face, claimed }, index) => {
    const [side, isTop] = [index % 2 ? 1 : -1, index === cards.length - 1];
    const lie = () => {
      if (claimed && isTop) return [width * 0.42, 4, 9];
      if (!face) return [(index - 3) * 9, 0, (index - 3) * 5];
      if (!index) return [0, 0, 0];
      return [side * (9 + Math.abs(tilt(face, 6))), tilt(face, 5), side * (7 + Math.abs(tilt(face, 7)))];
    };
    const [right, down, angle] = lie();
    const [x, y] = [layout.middle.x + right, layout.middle.y + down];
    return { key, face, width, x, y, z: 5 + index, angle, from: from && isTop ? layout.seats[from] : undefined };
  });
}

/** Each pişti stays face up by the seat that made it; of a claim, the card on which it was made. */
export function trophies(view: PistiView, places: Place[], layout: Layout): Piece[] {
  const made = view.plays.filter((play) => play.pisti);
  return made.map((play, index) => {
    const card = play.claim?.on ?? play.card!;
    const place = places[play.seat];
    const own = made.filter(({ seat }) => seat === play.seat);
    const along = own.indexOf(play) * Math.min(15, 50 / own.length);
    const { x, y } = layout.seats[place];
    const spot = {
      top: layout.stage.wide ? { x: x + 104 + along, y } : { x: x - 10 + along, y: y + 52 },
      bottom: layout.stage.wide ? { x: x + 66 + along, y: y + 26 } : { x: x + 116 + along * 0.7, y },
      left: { x: x - 22 + along, y: y + 76 },
      right: { x: x - 22 + along, y: y + 76 },
    }[place];
    return { ...spot, ...faceUp(card), width: 32, z: index, angle: tilt(card, 6) };
  });
}
