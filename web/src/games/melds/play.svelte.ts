import { advising } from '../../kit/advice';
import type { Piece } from '../../kit/pieces';
import type { Point, Table } from '../../kit/table';
import { leavingBy } from './advice';
import type { Arrangement } from './arrangement.svelte';
import { slotAt, slotUnder, type RackLayout } from './layout';
import { nameOf } from './names';
import { heldIn, type Held } from './rack';
import { readings } from './reading';
import type { RackPiece } from './travel';
import { piecesIn, type RackView } from './view';
import { t } from './words';

interface Setting {
  table: Table<RackView>;
  layout: RackLayout;
  /** The pieces that fit a meld on the table. */
  playable: string[];
  /** The keys of the pieces that are off the rack for now. */
  aside: string[];
  /** Where a discard goes. */
  pile: Point;
  /** A piece was let go away from the rack; false leaves it to be thrown, if it is near the pile. */
  drop(held: Held, at: Point): boolean;
}

/** A piece that is let go this near the pile is thrown. */
const NEAR = 56;
const ON_RACK = 100;
/** Between one piece of a deal and the next, in milliseconds. */
const DEALING = 14;

/** What the viewer does with the pieces on their rack, in all four games. */
export class RackPlay {
  /** A throw that is waiting for the player to say that they mean it. */
  doubted = $state.raw<Held | null>(null);
  dragged = $state.raw<Held | null>(null);
  private selectedKey = $state<string | null>(null);
  /** Which piece a pending move is of, since a move does not tell twins apart. */
  private sentKey = $state<string | null>(null);

  private setting: Setting;

  constructor(
    readonly arrangement: Arrangement,
    setting: () => Setting,
  ) {
    this.setting = $derived(setting());
  }

  get aside(): string[] {
    return this.setting.aside;
  }

  get selected(): Held | undefined {
    return heldIn(this.arrangement.rack).find(({ key }) => key === this.selectedKey && !this.aside.includes(key));
  }

  /** The piece that the player has in hand, by a drag or a tap. */
  get inHand(): Held | undefined {
    return this.dragged ?? this.selected;
  }

  /** The groups on the rack that are melds or pairs, with what each could be read as. */
  get laidOut(): { held: Held[]; readings: string[][] }[] {
    const pieces = piecesIn(this.setting.table.view);
    const read = this.arrangement.groups.map((held) => ({
      held,
      readings: readings(
        pieces,
        held.map(({ piece }) => piece),
      ),
    }));
    const counts = ({ held, readings }: (typeof read)[0]) =>
      readings.length && (held.length > 2 || pieces.kind === 'tile');
    return read.filter((group) => counts(group) && !group.held.some(({ key }) => this.aside.includes(key)));
  }

  moveSelected(slot: number): void {
    this.arrangement.move(this.selected!, slot);
    this.selectedKey = null;
  }

  /** Send a move of one piece, or if it is not legal ask why. */
  send(move: string, held: Held): void {
    const { table } = this.setting;
    if (!table.legal.includes(move)) return table.explain(move);
    [this.arrangement.leaving, this.sentKey, this.selectedKey] = [[held.key], held.key, null];
    table.send(move);
  }

  throw(held: Held): void {
    const { table, playable } = this.setting;
    const move = `discard ${held.piece}`;
    const rash = held.piece === piecesIn(table.view).wild || playable.includes(held.piece);
    if (rash && table.view.hand.length > 1 && table.legal.includes(move) && this.doubted !== held) {
      this.doubted = held;
    } else {
      this.doubted = null;
      this.send(move, held);
    }
  }

  /** What makes a piece in the stock or a pile take itself to the rack by this move, on a tap or a drag. */
  fetching(move: string, label: string): Partial<Piece> {
    const { table, layout } = this.setting;
    const advised = table.advice[0] === move;
    if (!table.legal.includes(move)) return { advised };
    const fetch = (slot: number | null) => {
      this.arrangement.wanted = slot;
      table.send(move);
    };
    const drop = (at: Point) => {
      const under = slotUnder(layout, at);
      if (under) fetch(under.slot);
    };
    return { advised, label, tap: () => fetch(null), drop };
  }

  get pieces(): RackPiece[] {
    const { table, layout, pile } = this.setting;
    const pieces = piecesIn(table.view);
    const thrown = /^(discard|finish)/.test(table.pending[0] ?? '') ? this.sentKey : null;
    const racked = this.arrangement.rack.slots.flatMap((held, slot): RackPiece[] => {
      if (!held || this.aside.includes(held.key)) return [];
      const { key, piece } = held;
      if (key === thrown) return [{ ...pile, key, face: piece, width: layout.piece, z: ON_RACK }];
      const spot = slotAt(layout, slot);
      const chosen = key === this.selectedKey;
      const [fresh, playable] = [this.arrangement.fresh.includes(key), this.setting.playable.includes(piece)];
      const marks = [fresh && t.isNew(), playable && t.isPlayable()];
      return [
        {
          ...spot,
          y: spot.y - (chosen ? 8 : 0),
          key,
          face: piece,
          z: ON_RACK,
          from: layout.stock,
          delay: slot * DEALING,
          fresh,
          playable,
          look: chosen ? 'chosen' : undefined,
          label: [nameOf(pieces, piece), ...marks].filter(Boolean).join(', '),
          tap: () => (this.selectedKey = chosen ? null : key),
          hold: (holding) => (this.dragged = holding ? held : null),
          drop: (at) => this.drop(held, at),
        },
      ];
    });
    // Only for the next move: with a whole turn marked, the throw could not be told from the melds.
    return advising(racked, leavingBy(table.advice[0] ?? '', pieces));
  }

  private drop(held: Held, at: Point): void {
    const { layout, pile } = this.setting;
    const under = slotUnder(layout, at);
    if (under) this.arrangement.move(held, under.slot, under.after);
    else if (!this.setting.drop(held, at) && Math.hypot(at.x - pile.x, at.y - pile.y) < NEAR) this.throw(held);
  }
}
