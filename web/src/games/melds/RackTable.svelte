<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../kit/Avatar.svelte';
  import { centreOf, type Box, type Point } from '../../kit/boxes';
  import Icon from '../../kit/Icon.svelte';
  import type { Place } from '../../kit/layout';
  import PieceLayer from '../../kit/Pieces.svelte';
  import Seat from '../../kit/Seat.svelte';
  import type { Table } from '../../kit/table';
  import Bar from './Bar.svelte';
  import Face from './Face.svelte';
  import Istaka from './Istaka.svelte';
  import type { RackLayout } from './layout';
  import { nameOf } from './names';
  import { cornerPieces, fetchedPieces, stockPieces } from './piles';
  import type { RackPlay } from './play.svelte';
  import ThrowWarning from './ThrowWarning.svelte';
  import { Travel, type RackPiece } from './travel';
  import Trays from './Trays.svelte';
  import { endingOf, mayTake, piecesIn, type RackView } from './view';
  import { t } from './words';

  /** What the four games' tables share: seats, stock, discards, rack, and a bar of buttons. */
  interface Props {
    table: Table<RackView>;
    layout: RackLayout;
    where: Place[];
    play: RackPlay;
    /** What else lies on the cloth. */
    lying?: RackPiece[];
    /** Where the discards are, if they are among those and not in the corners. */
    spread?: Box;
    /** Whether a rash throw is fined. */
    fined?: boolean;
    /** What the indicator's colour multiplies the deal by. */
    colourFactor?: number;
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
    play,
    lying = [],
    spread,
    fined,
    colourFactor,
    promptAt,
    prompt,
    state: seatState,
    buttons,
  }: Props = $props();
  const { view } = $derived(table);
  const pieces = $derived(piecesIn(view));

  const corners = $derived.by(() => {
    const latest = view.discards.at(-1);
    if (spread || !latest) return [];
    return cornerPieces(table, layout, where, play.fetching('take', t.take({ face: nameOf(pieces, latest.piece) })));
  });
  const stock = $derived(stockPieces(table, layout, play.fetching('draw', t.draw({ count: view.stock }))));
  const travel = new Travel();
  const all = $derived(
    travel.follow(
      [...stock, ...corners, ...fetchedPieces(table, layout, where), ...lying, ...play.pieces],
      pieces,
      view.dealt,
    ),
  );

  const words = $derived.by(() => {
    if (!table.legal.length) return endingOf(table);
    return (
      prompt ??
      (view.phase === 'draw' ? t.drawPrompt({ mayTake: mayTake(table) }) : t.throwPrompt({ kind: pieces.kind }))
    );
  });
  const saidAt = $derived(view.turn.length ? promptAt : centreOf(layout.bar));
</script>

<Trays {table} {layout} {where} {spread} {colourFactor} />
{#each where as place, seat (seat)}
  <Seat
    {table}
    {seat}
    at={layout.seats[place]}
    upright={place === 'left' || place === 'right'}
    dealer={(seat + 1) % view.seats === view.starter}
  >
    <span class={place}>{@render seatState(seat)}</span>
  </Seat>
{/each}
{#if table.seat !== null}<Istaka {play} {layout} />{/if}
<PieceLayer pieces={all}>
  {#snippet face({ face, square, fresh, playable, finishes, laidBy })}
    <Face word={face} {pieces} {square} />
    {#if laidBy !== undefined}<span class="layer"><Avatar player={table.players[laidBy]} /></span>{/if}
    {#if fresh}<i class="fresh"></i>{/if}
    {#if playable}<i class="fits">+</i>{/if}
    {#if finishes}<i class="fits finishes"><Icon name="check" /></i>{/if}
  {/snippet}
</PieceLayer>
<!-- A replay, which has no id, has no use for buttons. -->
{#if table.id && table.seat !== null && view.turn.length}<Bar {play} {layout}>{@render buttons()}</Bar>{/if}
<div class={saidAt ? 'spot prompt' : 'spoken'} role="status" style:--x={saidAt?.x} style:--y={saidAt?.y}>
  {#if words}<p class="pill urgent">{words}</p>{/if}
</div>
<ThrowWarning {play} {pieces} {fined} />

<style>
  /* A stamp under this plate would be hidden by the rack. */
  .bottom :global(strong) {
    inset: -12px -8px auto auto;
  }
  .prompt {
    z-index: 90;
    pointer-events: none;
  }
  i {
    position: absolute;
    border-radius: 6px;
    box-shadow: 0 0 0 1px var(--ivory);
  }
  .layer {
    position: absolute;
    top: -4px;
    right: -2px;
    width: max(11px, 45%);
  }
  .fresh {
    inset: -4px 14% auto;
    height: 6px;
    background: #f07800;
  }
  .fits {
    right: 0;
    bottom: 1px;
    width: 11px;
    height: 11px;
    background: #13804d;
    color: white;
    font: 800 12px/10.5px var(--sans);
  }
  .finishes {
    right: -1px;
    width: 14px;
    height: 14px;
  }
  .finishes :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
    stroke-width: 4;
  }
</style>
