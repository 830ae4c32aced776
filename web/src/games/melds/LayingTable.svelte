<script lang="ts">
  import type { Snippet } from 'svelte';
  import { boxStyle, grown, within, type Point } from '../../kit/boxes';
  import type { Target } from '../../kit/drag';
  import { places } from '../../kit/layout';
  import type { TableProps } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import { Arrangement } from './arrangement.svelte';
  import { share, type Cloth } from './cloth';
  import { laidPieces, layOffs, meant, stagedPieces } from './laid';
  import LayingButtons from './LayingButtons.svelte';
  import { dropZoneOf, type RackLayout } from './layout';
  import MeldButtons from './MeldButtons.svelte';
  import { nameOf } from './names';
  import { RackPlay } from './play.svelte';
  import type { Held } from './rack';
  import RackTable from './RackTable.svelte';
  import { countOf, faultOf, Staging, wayOf } from './staging.svelte';
  import Standing from './Standing.svelte';
  import type { RackPiece } from './travel';
  import { piecesIn } from './view';
  import { t } from './words';

  /** The table of 101, 51 and Anastra. */
  interface Props extends TableProps<LayingView> {
    fined?: boolean;
    /** Whether it matters whose each run is. */
    owned?: boolean;
    /** For discards that are spread on the cloth: their pieces, and any more of the game's own. */
    spread?: (layout: RackLayout, cloth: Cloth) => RackPiece[];
    /** Instead of the usual. */
    buttons?: Snippet;
    /** What an opened seat's plate says, if not how it opened; and more for the plate. */
    standing?: (seat: number) => string;
    badge?: Snippet<[seat: number]>;
    /** More of the game's own, under the pieces. */
    beneath?: Snippet<[RackLayout]>;
  }
  const { table, stage, fined, owned, spread, buttons: instead, standing, badge, beneath }: Props = $props();

  const { view } = $derived(table);
  const pieces = $derived(piecesIn(view));
  const where = $derived(places(view.seats, table.seat));
  const arrangement = new Arrangement(() => ({ table, stage }));
  const { layout } = $derived(arrangement);
  const staging = new Staging(() => table);

  const lengths = $derived(view.melds.map(({ words }) => words.length));
  const shared = (all: number[], before?: Cloth) =>
    share(layout.cloth, layout.piece - 3, all, spread ? view.discards.length : null, before);
  /** The cloth without what is staged, which is how it will be again if that is taken back. */
  let last: Cloth | undefined;
  const laid = $derived.by(() => (last = shared(lengths, last)));
  const cloth = $derived(
    staging.melds.length ? shared([...lengths, ...staging.melds.map(({ held }) => held.length)], laid) : laid,
  );
  const tray = $derived(cloth.spread ? grown(cloth.spread.box, 2) : undefined);
  const stagedBoxes = $derived(cloth.melds.slice(view.melds.length));

  /** Whether the rack, as it is laid out, would leave only the piece to throw. */
  const finishing = $derived(
    table.helped &&
      view.phase === 'discard' &&
      (view.opened[table.seat!] ? [view.opened[table.seat!]!.way] : Object.keys(view.thresholds)).some((way) => {
        const ready = arrangement.melds.filter((group) => wayOf(group) === way);
        return countOf(ready) === view.layable && !faultOf(view, pieces, ready);
      }),
  );

  const play = new RackPlay(arrangement, () => ({
    table,
    layout,
    aim,
    finishing,
    playable: table.helped ? view.playable : [],
    aside: staging.keys,
    pile: cloth.spread?.spots.at(-1) ?? layout.corners.bottom,
    dropZone: tray ?? dropZoneOf(layout, layout.corners.bottom),
  }));

  const lying = $derived.by(() => {
    const mover = table.previous?.turn[0];
    return [
      ...(spread?.(layout, cloth) ?? []),
      ...laidPieces(
        view.melds,
        cloth,
        view.options.swap_fine === true,
        mover === undefined ? undefined : layout.seats[where[mover]],
      ),
      ...stagedPieces(staging, pieces, stagedBoxes, cloth.size),
    ];
  });

  const prompt = $derived.by(() => {
    const fault = faultOf(view, pieces, staging.melds);
    if (fault === 'keep_one') return t.keepHint();
    if (view.debt && fault === 'must_use_taken') return t.debtPrompt({ face: nameOf(pieces, view.debt) });
    if (staging.melds.some(({ readings }) => readings.length > 1)) return t.wildHint();
    if (staging.melds.length) return t.stagedHint();
    if (view.debt) return t.debtPrompt({ face: nameOf(pieces, view.debt) });
    if (finishing) return t.goOutPrompt();
    const mayLayOff = table.helped && table.legal.some((move) => /^(add|swap)/.test(move));
    return mayLayOff ? t.layOffPrompt({ kind: pieces.kind }) : undefined;
  });

  function aim(held: Held, at: Point): Target | undefined {
    const dropZones = cloth.melds.slice(0, view.melds.length).map((box) => grown(box, 3, 1.5));
    const number = dropZones.findIndex((box) => within(box, at));
    if (number >= 0) {
      const moves = layOffs(table.legal, pieces, held.piece, number);
      const { move, box } = meant(
        moves.length ? moves : [`add ${held.piece} to ${number}`],
        pieces,
        dropZones[number],
        at,
      );
      return play.target(box, move, held);
    }
    const box = tray ?? dropZoneOf(layout, layout.corners[where.at(table.seat! - 1)!]);
    if (held.piece !== view.debt || !table.legal.includes('undo') || !within(box, at)) return undefined;
    return { box, move: 'undo', drop: () => table.send('undo') };
  }
</script>

{#each stagedBoxes as box, order (order)}<div class="staged" style={boxStyle(grown(box, 1))}></div>{/each}
<RackTable {table} {layout} {where} {play} {fined} {prompt} {lying} spread={tray} promptAt={cloth.promptAt}>
  {#snippet state(seat)}
    <Standing {view} {seat} words={standing?.(seat)} />
    {@render badge?.(seat)}
  {/snippet}
  {#snippet buttons()}
    {#if instead}{@render instead()}{:else}<LayingButtons {table} {pieces} {play} {staging} />{/if}
  {/snippet}
</RackTable>
{@render beneath?.(layout)}
<MeldButtons {table} {play} {owned} boxes={cloth.melds} />

<style>
  .staged {
    position: absolute;
    border-radius: 5px;
    box-shadow:
      0 0 0 2px var(--brass),
      0 0 8px 2px #edc26888;
  }
</style>
