import { untrack } from 'svelte';
import { play } from '../../kit/sound';
import { recall, remember } from '../../storage';
import type { TableProps } from '../../kit/table';
import { gridFor, rackTable, type RackLayout } from './layout';
import {
  differences,
  heldIn,
  packed,
  placed,
  regridded,
  shelved,
  spareSlot,
  takeOut,
  type Grid,
  type Held,
  type Rack,
} from './rack';
import { meldsOn, placeOf, type RackMeld } from './reading';
import { piecesIn, soundOf, type RackView } from './view';

interface Kept {
  deal: string;
  rack: Rack;
  /** The pieces that came last. */
  fresh: string[];
  /** Where pieces lay before they left, so that what is given back returns to its place. */
  places: Record<string, number>;
  made: number;
}

/** The viewer's rack. It follows the hand, is kept in this browser across reloads, and is sent nowhere. */
export class Arrangement {
  /** The slot at which the next new piece was dropped. */
  wanted: number | null = null;
  /** The pieces that have been played: of two twins, the one to go. */
  leaving: string[] = [];
  private kept: Kept = $state.raw()!;
  readonly rack: Rack;
  readonly melds: RackMeld[];
  /** The table around a rack of this size. */
  readonly layout: RackLayout;

  constructor(private props: () => TableProps<RackView>) {
    const { table, stage } = $derived(props());
    const name = `rack ${props().table.id.split(' ')[0]}`;
    this.kept = this.following(recall<Kept>(name));
    this.rack = $derived(this.fitted(this.kept.rack));
    this.melds = $derived(this.meldsOn(this.rack));
    this.layout = $derived(
      rackTable(stage, table.seat === null ? { ...this.grid, rows: 0 } : this.grid, {
        seats: table.view.seats,
        sorters: this.helps.length,
        indicator: table.view.indicator !== null,
      }),
    );
    $effect.pre(() => {
      void table.view.hand;
      untrack(() => (this.kept = this.following(this.kept)));
    });
    $effect(() => remember(name, table.view.over || !table.id ? undefined : this.kept));
  }

  /** The ways in which the server will sort this rack. */
  get helps(): string[] {
    const { helped, view } = this.props().table;
    if (!helped || !view.hand.length) return [];
    return piecesIn(view).pairs ? ['melds', 'pairs'] : ['melds'];
  }

  get fresh(): string[] {
    return this.kept.fresh;
  }

  move(held: Held, slot: number, after = false): void {
    this.rearrange(placed(this.rack, held, slot, after));
  }

  /** Have the server sort the hand by one of its helps. */
  async sort(help: string): Promise<void> {
    const groups = (await this.props().table.help(help)) as string[][] | undefined;
    const held = heldIn(this.rack);
    const { gone, come } = differences(this.rack, groups?.flat() ?? [], []);
    if (gone.length || come.length) return; // The hand changed while the answer was on its way.
    const sorted = groups!.map((group) => group.map((piece) => takeOut(held, piece)));
    this.rearrange(this.narrowed(packed(sorted, this.grid)));
  }

  private meldsOn(rack: Rack): RackMeld[] {
    return meldsOn(rack, piecesIn(this.props().table.view));
  }

  private get grid(): Grid {
    return { columns: this.rack.columns, rows: this.rack.slots.length / this.rack.columns };
  }

  private rearrange(rack: Rack): void {
    this.kept = { ...this.kept, rack };
    play(soundOf(this.props().table.view));
  }

  /** The rack as it is, unless the screen has been turned or so many pieces need more columns. */
  private fitted(rack: Rack, count = heldIn(rack).length): Rack {
    const grid = gridFor(this.props().stage, count, rack.columns);
    return grid.columns === rack.columns ? rack : regridded(rack, grid);
  }

  /** Without the columns that a bigger hand once needed, if every meld stays whole. */
  private narrowed(rack: Rack): Rack {
    const grid = gridFor(this.props().stage, heldIn(rack).length);
    if (grid.columns === rack.columns) return rack;
    const narrow = regridded(rack, grid);
    const spelled = (each: Rack) => this.meldsOn(each).map(({ readings }) => readings[0].join());
    const whole = spelled(narrow);
    return spelled(rack).every((meld) => whole.includes(meld)) ? narrow : rack;
  }

  private following(kept: Kept | undefined): Kept {
    const { table, stage } = this.props();
    const { view, id } = table;
    const deal = `${id} ${view.seat} ${view.dealt}`;
    if (kept?.deal !== deal) return this.dealt(deal);
    const { gone, come } = differences(kept.rack, view.hand, this.leaving);
    if (!gone.length && !come.length) return kept;

    let rack = this.fitted(kept.rack);
    const places = { ...kept.places };
    for (const { key, piece } of gone) places[piece] = rack.slots.findIndex((held) => held?.key === key);
    rack = { ...rack, slots: rack.slots.map((held) => (gone.some(({ key }) => key === held?.key) ? null : held)) };
    // A row that a smaller hand has left empty is given to the melds on the table.
    rack = shelved(this.fitted(rack, view.hand.length), gridFor(stage, view.hand.length).rows);
    const fresh = come.map((piece, index) => ({ key: `${view.dealt} ${kept.made + index}`, piece }));
    const returning = view.phase === 'draw';
    const melds = this.meldsOn(rack).map(({ held }) => held);
    for (const held of fresh.toReversed()) {
      const home = returning && rack.slots[places[held.piece]] === null ? places[held.piece] : null;
      rack = placed(rack, held, home ?? this.wanted ?? spareSlot(rack, melds, fresh));
      this.wanted = null;
    }
    // Not in the middle of a turn, when it would move under the player's thumb.
    if (!view.turn.includes(view.seat!)) rack = this.narrowed(rack);
    if (!id) rack = this.bySuit(heldIn(rack));
    this.leaving = [];
    return { deal, rack, places, made: kept.made + fresh.length, fresh: returning ? [] : fresh.map(({ key }) => key) };
  }

  private dealt(deal: string): Kept {
    const { hand, dealt } = this.props().table.view;
    const held = hand.map((piece, index) => ({ key: `${dealt} ${index}`, piece }));
    return { deal, rack: this.bySuit(held), fresh: [], places: {}, made: held.length };
  }

  /** How a new hand is set out; and every hand of a replay, where nobody tidies the rack. */
  private bySuit(pieces: Held[]): Rack {
    const { table, stage } = this.props();
    const { hand } = table.view;
    const suitOf = ({ piece }: Held) =>
      piece === 'F' || piece === 'JK' ? '' : placeOf(piecesIn(table.view), piece).suit;
    const held = pieces.toSorted((one, other) => hand.indexOf(one.piece) - hand.indexOf(other.piece));
    const groups = [...new Set(held.map(suitOf))].map((suit) => held.filter((each) => suitOf(each) === suit));
    return packed(groups, gridFor(stage, hand.length));
  }
}
