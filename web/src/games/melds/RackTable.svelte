<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Place } from '../../kit/layout';
  import type { Piece } from '../../kit/pieces';
  import PieceLayer from '../../kit/Pieces.svelte';
  import Seat from '../../kit/Seat.svelte';
  import { boxStyle, type Point, type Table } from '../../kit/table';
  import Face from './Face.svelte';
  import FaceRow from './FaceRow.svelte';
  import Istaka from './Istaka.svelte';
  import type { RackLayout } from './layout';
  import { stockPieces } from './piles';
  import type { RackPlay } from './play.svelte';
  import type { Pieces } from './reading';
  import type { RackView } from './view';
  import { t } from './words';

  /** What the four games' tables share: seats, stock, indicator, rack, and a bar of buttons. */
  interface Props {
    table: Table<RackView>;
    layout: RackLayout;
    where: Place[];
    pieces: Pieces;
    play: RackPlay;
    /** What else lies on the cloth, and where a taken piece comes from. */
    lying: Piece[];
    takenFrom: Point;
    playable?: string[];
    /** Whether a rash throw is fined. */
    fined?: boolean;
    /** Where there is room to say what is wanted, and what to say instead of the usual. */
    promptAt: Point | null;
    prompt?: string;
    state: Snippet<[seat: number]>;
    buttons: Snippet;
  }
  const {
    table,
    layout,
    where,
    pieces,
    play,
    lying,
    takenFrom,
    playable = [],
    fined,
    promptAt,
    prompt,
    state: seatState,
    buttons,
  }: Props = $props();
  const { view } = $derived(table);
  const mine = $derived(table.legal.length > 0);
  const helps = $derived(
    table.helped && view.hand.length ? (pieces.kind === 'tile' ? ['pairs', 'melds'] : ['melds']) : [],
  );

  const all = $derived([
    ...stockPieces(table, layout, where, play.fetching('draw', t.draw({ count: view.stock }))),
    ...lying,
    ...play.pieces(view.phase === 'discard' && table.previous?.stock === view.stock ? takenFrom : layout.stock),
  ]);

  const words = $derived.by(() => {
    if (view.phase === 'void') return t.voidDeal();
    if (view.finisher !== null) return t.finished({ name: table.players[view.finisher].name });
    if (view.phase === 'scored') return view.stock ? t.drawn() : t.stockOut({ kind: pieces.kind });
    return mine ? (prompt ?? (view.phase === 'draw' ? t.drawPrompt() : t.throwPrompt({ kind: pieces.kind }))) : '';
  });
  const saidAt = $derived(
    promptAt ?? (view.turn.length ? null : { x: layout.bar.x + layout.bar.width / 2, y: layout.bar.y + 20 }),
  );
</script>

{#each where as place, seat (seat)}
  {const corner = $derived(layout.corners[place])}
  <div
    class={[
      'spot corner',
      { awaiting: seat === table.seat && mine && view.phase === 'discard' && corner === play.pile },
    ]}
    style:--x={corner.x}
    style:--y={corner.y}
    style:width="{layout.piece + 8}px"
  ></div>
  <Seat
    {table}
    {seat}
    at={layout.seats[place]}
    upright={place === 'left' || place === 'right'}
    dealer={(seat + 1) % view.seats === view.starter}
  >
    {@render seatState(seat)}
  </Seat>
{/each}
<b class="spot count" style:--x={layout.stock.x - layout.piece / 2 - 16} style:--y={layout.stock.y}>{view.stock}</b>
{#if view.indicator}
  <div
    class="spot indicator"
    role="group"
    aria-label={t.indicator()}
    title={t.indicator()}
    style:--x={layout.stock.x + layout.piece + 20}
    style:--y={layout.stock.y}
    style:width="{layout.piece + 6}px"
  >
    <Face word={view.indicator} {pieces} />
  </div>
{/if}
{#if table.seat !== null}<Istaka {play} {layout} {helps} />{/if}
<PieceLayer pieces={all}>
  {#snippet face({ key, face, z })}
    <Face word={face} {pieces} />
    {#if play.arrangement.fresh.includes(key)}<i class="new"></i>{/if}
    {#if z === 100 && face && playable.includes(face)}<i class="playable-mark">+</i>{/if}
  {/snippet}
</PieceLayer>
{#if table.seat !== null && view.turn.length}<div class="bar" style={boxStyle(layout.bar)}>
    {@render buttons()}
  </div>{/if}
<div class={saidAt ? 'spot prompt' : 'spoken'} role="status" style:--x={saidAt?.x} style:--y={saidAt?.y}>
  {#if words}<p class="pill urgent">{words}</p>{/if}
</div>

{#if play.doubted}
  {const held = $derived(play.doubted)}
  <Dialog
    title={held.piece === pieces.wild ? t.wildWarning({ kind: pieces.kind }) : t.playableWarning()}
    onclose={() => (play.doubted = null)}
  >
    <FaceRow melds={held.piece} {pieces} width="48px" />
    {#if fined}<p>{t.fineWarning()}</p>{/if}
    {#snippet footer()}
      <button class="button plain" onclick={() => play.throw(held)}>{t.throwAnyway()}</button>
      <button class="button" onclick={() => (play.doubted = null)}>{t.cancel()}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .corner {
    aspect-ratio: 1 / 1.26;
    border-radius: 8px;
    background: #0003;
  }
  .awaiting {
    box-shadow: 0 0 0 2px var(--brass);
  }
  .indicator {
    padding: 3px;
    border-radius: 7px;
    background: var(--grain), var(--walnut);
    box-shadow: 0 0 0 1px #edc26888;
  }
  .prompt {
    z-index: 90;
    pointer-events: none;
  }
  .bar {
    position: absolute;
    display: flex;
    justify-content: end;
    gap: 6px;
  }
  .bar :global(.button) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    max-width: 150px;
    min-height: 0;
    padding: 0 4px;
    font-size: 15px;
  }
  .bar :global(.button:has(small)) {
    font-size: 12px;
  }
  .bar :global(small) {
    font-size: 17px;
  }
  .bar :global(.button:disabled small) {
    color: var(--ivory);
  }
  i {
    position: absolute;
    top: -3px;
    width: 11px;
    height: 11px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px #0007;
  }
  .new {
    left: -1px;
    background: #ff8a1e;
  }
  .playable-mark {
    top: auto;
    right: 0;
    bottom: 4px;
    width: 13px;
    height: 13px;
    background: #13804d;
    color: white;
    font: 800 13px/12px var(--sans);
  }
</style>
