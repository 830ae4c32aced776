/** The contract between the table shell and a game's table. */
import type { Component } from 'svelte';
import type { Texts } from '../i18n';
import type { Sheet, View } from '../wire';
import type { Step } from './advice';
import type { Announcement } from './narration';
import type { Sound } from './sound';

/** The cloth, in pixels of its own: at least 360 × 560 upright and 690 × 350 on its side, whatever the screen. */
export interface Stage {
  width: number;
  height: number;
  wide: boolean;
}

export interface Player {
  seat: number;
  name: string;
  /** The level's name, for a bot. */
  bot: string | null;
  /** The çırak is moving for this bot until it is ready. */
  standIn?: boolean;
  /** Their running clock: when it runs out, by this browser's time, and its whole length, in milliseconds. */
  clock?: { ends: number; length: number };
  /** Whether they have begun a turn that they have yet to confirm. */
  drafting?: boolean;
  /** What they have just said. */
  says?: string;
}

export interface Table<V extends View = View> {
  /** Names this match, for what a table keeps in the browser; empty in a replay. */
  readonly id: string;
  readonly view: V;
  /** The view shown just before, unless some were missed. */
  readonly previous: V | null;
  /** False while the frame's `Beat` holds: the full trick is still on the table, say. */
  readonly settled: boolean;
  /** The viewer's own seat; null for a spectator. */
  readonly seat: number | null;
  readonly players: Player[];
  readonly sheet: Sheet;
  readonly staging: unknown;
  /** The moves that can be sent at this moment. */
  readonly legal: string[];
  /** Moves that have been sent and not yet answered. A table may show them as made. */
  readonly pending: string[];
  /** A pause in milliseconds, shortened at a quick table. */
  paced(milliseconds: number): number;
  send(...moves: string[]): void;
  /** Tell the table that the turn has begun, and what a time-out is to play if these are not confirmed by then. */
  draft(moves: string[]): void;
  /** Have the server say why it would refuse these moves, since the client knows no rules. */
  explain(...moves: string[]): void;
  /** Whether the table allows help. */
  readonly helped: boolean;
  /** One of the game's helps; undefined if it could not be had, in which case the player has been told. */
  help(name: string): Promise<unknown>;
  /** The moves that the usta advises in this view, for the table to mark. */
  readonly advice: string[];
}

export interface TableProps<V extends View> {
  table: Table<V>;
  stage: Stage;
}

/** How a new view arrives: what is heard, and for how many milliseconds it is held unsettled. */
export interface Beat {
  sound?: Sound;
  hold?: number;
}

/** A game's `Table.svelte`. */
export interface TableModule {
  default: Component<TableProps<View>>;
  beat(previous: View, view: View): Beat;
  /** What happened between two views, for a screen reader. */
  narrate(previous: View, view: View): Announcement[];
  /** Under the game's id, what a player's first deal says, given the view's `phase`. */
  tips: Texts;
  /** What to give the tip in place of the `phase`, where a seat's part in it is not the usual one. */
  tipFor?(table: Table): string | undefined;
  /** One seat's moves in table words, for the coach. */
  say(moves: string[]): Step[];
  /** Draws the `melds` of those steps that have them. */
  Melds?: Component<{ melds: string }>;
  /** Words for the codes of the game's own rules. */
  refusals?: Texts;
  /** What the end of a deal shows beside the scores. */
  Recap?: Component<{ table: Table }>;
  /** Pieces in a row, for a replay's open hands, if they are not cards. */
  Held?: Component<{ table: Table; hand: string[] }>;
  /** What the fairness check shows of a match's luck, from its record's moves. */
  Luck?: Component<{ table: Table; moves: string[] }>;
  /** Whether the salon gives its matches out as `.mat` files too. */
  hasMatchFile?: boolean;
  /** The player's own choices, for the menu. */
  Settings?: Component;
}

/** A game's `texts.ts`. */
export interface About {
  /**
   * `name` and `blurb`; the same as `<preset>_name` and `<preset>_blurb`; `deal`, if a deal has another name; and
   * `stakes`, given the options, if the yazboz must say what its figures are.
   */
  about: Texts;
  /** For each option its label, `<option>_hint` if it needs one, and `<option>_value` if a value needs words. */
  options: Texts;
  /** The score sheet's item codes, with `count`. */
  items: Texts;
  /** Played with tiles, checkers or stones, so that the four-colour deck is not offered. */
  cardless?: boolean;
  /** The options that mean nothing at this table. */
  idle?(table: RulesProps): string[];
  /** Whether a shuffle that falls into these piles is no deal, and is shuffled again. */
  redeal?(piles: string[][]): boolean;
}

export interface RulesProps {
  options: View['options'];
  seats: number;
}
