import { untrack } from 'svelte';
import { recall, remember } from '../../kit/storage';
import type { Table } from '../../kit/table';
import {
  differences,
  groupsOf,
  heldIn,
  packed,
  placed,
  regridded,
  spareSlot,
  type Grid,
  type Held,
  type Rack,
} from './rack';
import { placeOf, type Pieces } from './reading';
import type { RackView } from './view';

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

  constructor(
    private table: () => Table<RackView>,
    private pieces: () => Pieces,
    private grid: () => Grid,
  ) {
    const name = `rack ${table().id.split(' ')[0]}`;
    this.kept = this.following(recall<Kept>(name));
    this.rack = $derived(regridded(this.kept.rack, grid()));
    $effect.pre(() => {
      void table().view.hand;
      untrack(() => (this.kept = this.following(this.kept)));
    });
    $effect(() => remember(name, table().view.over || !table().id ? undefined : this.kept));
  }

  get fresh(): string[] {
    return this.kept.fresh;
  }

  get groups(): Held[][] {
    return groupsOf(this.rack);
  }

  move(held: Held, slot: number, after = false): void {
    this.kept = { ...this.kept, rack: placed(this.rack, held, slot, after) };
  }

  /** Have the server sort the hand by one of its helps. */
  async sort(help: string): Promise<void> {
    const groups = (await this.table().help(help)) as string[][] | undefined;
    const held = heldIn(this.rack);
    const { gone, come } = differences(this.rack, groups?.flat() ?? [], []);
    if (gone.length || come.length) return; // The hand changed while the answer was on its way.
    const find = (piece: string) =>
      held.splice(
        held.findIndex((each) => each.piece === piece),
        1,
      )[0];
    this.kept = {
      ...this.kept,
      rack: packed(
        groups!.map((group) => group.map(find)),
        this.grid(),
      ),
    };
  }

  private following(kept: Kept | undefined): Kept {
    const { view, id } = this.table();
    const deal = `${id} ${view.seat} ${view.dealt}`;
    if (kept?.deal !== deal) return this.dealt(deal);
    const { gone, come } = differences(kept.rack, view.hand, this.leaving);
    if (!gone.length && !come.length) return kept;

    let rack = regridded(kept.rack, this.grid());
    const places = { ...kept.places };
    for (const { key, piece } of gone) places[piece] = rack.slots.findIndex((held) => held?.key === key);
    rack = { ...rack, slots: rack.slots.map((held) => (gone.some(({ key }) => key === held?.key) ? null : held)) };
    const fresh = come.map((piece, index) => ({ key: `${view.dealt} ${kept.made + index}`, piece }));
    const returning = view.phase === 'draw';
    for (const held of fresh) {
      const home = returning && rack.slots[places[held.piece]] === null ? places[held.piece] : null;
      rack = placed(rack, held, home ?? this.wanted ?? spareSlot(rack));
      this.wanted = null;
    }
    this.leaving = [];
    return { deal, rack, places, made: kept.made + fresh.length, fresh: returning ? [] : fresh.map(({ key }) => key) };
  }

  /** A new hand is set out by suit. */
  private dealt(deal: string): Kept {
    const { hand, dealt } = this.table().view;
    const suitOf = ({ piece }: Held) => (piece === 'F' || piece === 'JK' ? '' : placeOf(this.pieces(), piece).suit);
    const held = hand.map((piece, index) => ({ key: `${dealt} ${index}`, piece }));
    const groups = [...new Set(held.map(suitOf))].map((suit) => held.filter((each) => suitOf(each) === suit));
    return { deal, rack: packed(groups, this.grid()), fresh: [], places: {}, made: held.length };
  }
}
