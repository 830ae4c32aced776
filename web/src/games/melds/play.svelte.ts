import { advising } from '../../kit/advice';
import { band, within, type Box, type Point } from '../../kit/boxes';
import { afterDecision } from '../../kit/decision.svelte';
import type { Target } from '../../kit/drag';
import type { Piece } from '../../kit/pieces';
import type { Table } from '../../kit/table';
import { leavingBy } from './advice';
import type { Arrangement } from './arrangement.svelte';
import { slotAt, slotUnder, woodOf, type RackLayout } from './layout';
import { nameOf } from './names';
import { heldIn, type Held } from './rack';
import type { RackMeld } from './reading';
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
  /** Where a discard goes, and where it must be let go. */
  pile: Point;
  dropZone: Box;
  /** Whether help has seen that the hand could end the deal now, which a throw would pass up. */
  finishing: boolean;
  /** The game's own target for a piece at this point, if it has one there. */
  aim(held: Held, at: Point): Target | undefined;
}

/** Why a throw is asked about first. */
export type Doubt = 'finishing' | 'staged' | 'wild' | 'playable';

/** A piece that is let go this little above the rack was meant for it. */
const NEAR_RACK = 8;
const ON_RACK = 100;
/** Between one piece of a deal and the next, in milliseconds. */
const DEALING = 14;

/** What the viewer does with the pieces on their rack, in all four games. Make it while a component is being set up. */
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
    afterDecision(
      () => this.setting.table,
      () => (this.doubted = null),
    );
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

  /** The melds and pairs that are still on the rack. */
  get laidOut(): RackMeld[] {
    return this.arrangement.melds.filter(({ held }) => !held.some(({ key }) => this.aside.includes(key)));
  }

  moveSelected(slot: number): void {
    this.arrangement.move(this.selected!, slot);
    this.selectedKey = null;
  }

  /** Send a move of one piece, or if it is not legal ask why. */
  send(move: string, held: Held): void {
    const { table } = this.setting;
    if (!table.legal.includes(move)) return table.explain(move);
    [this.arrangement.leaving, this.sentKey] = [[held.key], held.key];
    this.selectedKey = this.doubted = null;
    table.send(move);
  }

  /** The target for a move of one piece. Without help it is lit for any piece, and so does not tell which fit. */
  target(box: Box, move: string, held: Held, drop = () => this.send(move, held)): Target {
    const { legal, helped, view } = this.setting.table;
    const lit = helped ? legal.includes(move) : legal.length > 0 && view.phase === 'discard';
    return { box, move: lit ? move : undefined, drop };
  }

  /** Whether help shows this piece as one to finish with. */
  finishesWith({ piece }: Held): boolean {
    return this.setting.finishing && this.setting.table.legal.includes(`finish ${piece}`);
  }

  finish(held: Held): void {
    this.send(`finish ${held.piece}`, held);
  }

  /** The weightiest first. */
  doubtsOf({ piece }: Held): Doubt[] {
    const { table, playable, finishing } = this.setting;
    if (table.view.hand.length === 1) return [];
    const wild = piece === piecesIn(table.view).wild;
    const applies = { staged: this.aside.length > 0, finishing, wild, playable: playable.includes(piece) };
    return (Object.keys(applies) as Doubt[]).filter((doubt) => applies[doubt]);
  }

  throw(held: Held): void {
    const move = `discard ${held.piece}`;
    const asks = this.doubtsOf(held).length > 0 && this.setting.table.legal.includes(move) && this.doubted !== held;
    if (asks) this.doubted = held;
    else this.send(move, held);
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
    const aim = (at: Point) => ({ box: woodOf(layout), move, drop: () => fetch(slotUnder(layout, at).slot) });
    return { advised, label, tap: () => fetch(null), aim };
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
      const finishes = this.finishesWith(held);
      const marks = [fresh && t.isNew(), playable && t.isPlayable(), finishes && t.finishes()];
      return [
        {
          ...spot,
          y: spot.y - (chosen ? 8 : finishes ? 4 : 0),
          key,
          face: piece,
          z: ON_RACK,
          from: layout.stock,
          delay: slot * DEALING,
          fresh,
          playable,
          finishes,
          look: chosen ? 'chosen' : undefined,
          label: [nameOf(pieces, piece), ...marks].filter(Boolean).join(', '),
          tap: () => (this.selectedKey = chosen ? null : key),
          hold: (holding) => (this.dragged = holding ? held : null),
          aim: (at) => this.aim(held, at),
        },
      ];
    });
    // Only for the next move: with a whole turn marked, the throw could not be told from the melds.
    return advising(racked, leavingBy(table.advice[0] ?? '', pieces));
  }

  private aim(held: Held, at: Point): Target | undefined {
    const { layout, dropZone, aim } = this.setting;
    const shelves = band(woodOf(layout).y - NEAR_RACK);
    if (within(shelves, at)) {
      const { slot, after } = slotUnder(layout, at);
      return { box: shelves, drop: () => this.arrangement.move(held, slot, after) };
    }
    return aim(held, at) ?? this.target(dropZone, `discard ${held.piece}`, held, () => this.throw(held));
  }
}
