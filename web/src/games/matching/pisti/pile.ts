import { tilt, type Layout, type Place } from '../../../kit/layout';
import type { Piece } from '../../../kit/pieces';
import type { PistiView } from '../../../wire';

/** The pile as it lay when the last card was added, bottom first, with null for a face-down card. */
export function pileBeforeTaking(view: PistiView): (string | null)[] {
  const since = view.plays.slice(0, -1).findLastIndex((play) => play.captured) + 1;
  const played = view.plays.slice(since).map((play) => play.card);
  return since || !view.turned_up.length ? played : [null, null, null, view.turned_up.at(-1)!, ...played];
}

/** A lone card lies straight; under any other top card the edges of the pile show. */
export function pilePieces(cards: (string | null)[], layout: Layout, from: Place | undefined): Piece[] {
  const width = layout.card * 1.2;
  return cards.map((face, index) => {
    const key = face ?? `closed ${index}`;
    const side = index % 2 ? 1 : -1;
    const shift = face ? (index ? side * (9 + Math.abs(tilt(key, 6))) : 0) : (index - 3) * 9;
    return {
      key,
      face,
      width,
      x: layout.middle.x + shift,
      y: layout.middle.y + (face && index ? tilt(key, 5) : 0),
      z: 5 + index,
      angle: face ? (index ? side * (7 + Math.abs(tilt(key, 7))) : 0) : (index - 3) * 5,
      from: from && index === cards.length - 1 ? layout.seats[from] : undefined,
    };
  });
}

/** Each pişti stays face up by the seat that made it. */
export function trophies(view: PistiView, places: Place[], layout: Layout, upTo: number): Piece[] {
  const made = view.plays.slice(0, upTo).filter((play) => play.pisti);
  return made.map((play, index) => {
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
    return { ...spot, key: play.card!, face: play.card, width: 32, z: index, angle: tilt(play.card!, 6) };
  });
}
