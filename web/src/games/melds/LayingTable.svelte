<script lang="ts">
  import type { Snippet } from 'svelte';
  import { places } from '../../kit/layout';
  import { boxStyle, type Point, type TableProps } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import { Arrangement } from './arrangement.svelte';
  import { share, type Cloth } from './cloth';
  import { laidPieces, layOffs, nearest, stagedPieces } from './laid';
  import LayingButtons from './LayingButtons.svelte';
  import { grown, trayAt, within, type RackLayout } from './layout';
  import MeldButtons from './MeldButtons.svelte';
  import { nameOf } from './names';
  import { RackPlay } from './play.svelte';
  import type { Held } from './rack';
  import RackTable from './RackTable.svelte';
  import { Staging } from './staging.svelte';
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
  }
  const { table, stage, fined, owned, spread, buttons: instead, standing, badge }: Props = $props();
  /** How far from a meld, or from a pile, a piece may be let go. */
  const [NEAR_MELD, NEAR_PILE] = [16, 18];

  const { view } = $derived(table);
  const pieces = $derived(piecesIn(view));
  const where = $derived(places(view.seats, table.seat));
  const arrangement = new Arrangement(() => ({ table, stage }));
  const { layout } = $derived(arrangement);
  const staging = new Staging(() => table);

  const cloth = $derived.by(() => {
    const lengths = [...view.melds.map(({ words }) => words.length), ...staging.melds.map(({ held }) => held.length)];
    return share(layout.cloth, layout.piece - 3, lengths, spread ? view.discards.length : null);
  });
  const stagedBoxes = $derived(cloth.melds.slice(view.melds.length));

  const play = new RackPlay(arrangement, () => ({
    table,
    layout,
    drop,
    playable: table.helped ? view.playable : [],
    aside: staging.keys,
    pile: cloth.spread?.spots.at(-1) ?? layout.corners.bottom,
  }));

  const lying = $derived.by(() => {
    const mover = table.previous?.turn[0];
    return [
      ...(spread?.(layout, cloth) ?? []),
      ...laidPieces(view.melds, cloth, mover === undefined ? undefined : layout.seats[where[mover]]),
      ...stagedPieces(staging, pieces, stagedBoxes, cloth.size),
    ];
  });

  const prompt = $derived.by(() => {
    if (staging.melds.some(({ readings }) => readings.length > 1)) return t.wildHint();
    if (staging.melds.length) return t.stagedHint();
    if (view.debt) return t.debtPrompt({ face: nameOf(pieces, view.debt) });
    const mayLayOff = table.helped && table.legal.some((move) => /^(add|swap)/.test(move));
    return mayLayOff ? t.layOffPrompt({ kind: pieces.kind }) : undefined;
  });

  function drop(held: Held, at: Point): boolean {
    const movesOn = (number: number) => layOffs(table.legal, pieces, held.piece, number);
    const under = (margin: number) => [...view.melds.keys()].filter((each) => within(cloth.melds[each], at, margin));
    const number = [...under(0), ...under(NEAR_MELD)].find((each) => movesOn(each).length) ?? under(0).at(0);
    if (number !== undefined) {
      const move = nearest(movesOn(number), pieces, view.melds[number], cloth.melds[number], at);
      play.send(move ?? `add ${held.piece} to ${number}`, held);
      return true;
    }
    const takenFrom = cloth.spread?.box ?? trayAt(layout, layout.corners[where.at(table.seat! - 1)!]);
    if (!within(takenFrom, at, NEAR_PILE)) return false;
    if (table.legal.includes('undo')) table.send('undo');
    else if (spread) play.throw(held);
    return true;
  }
</script>

{#each stagedBoxes as box, order (order)}<div class="staged" style={boxStyle(grown(box, 1))}></div>{/each}
<RackTable
  {table}
  {layout}
  {where}
  {play}
  {fined}
  {prompt}
  {lying}
  spread={cloth.spread?.box}
  promptAt={cloth.promptAt}
>
  {#snippet state(seat)}
    <Standing {view} {seat} words={standing?.(seat)} />
    {@render badge?.(seat)}
  {/snippet}
  {#snippet buttons()}
    {#if instead}{@render instead()}{:else}<LayingButtons {table} {pieces} {play} {staging} />{/if}
  {/snippet}
</RackTable>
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
