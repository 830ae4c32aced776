<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { DominoView } from '../../../wire';

  export { sayDomino as say } from '../advice';
  export { narrateDomino as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Held } from './Held.svelte';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';

  export function beat(_: DominoView, view: DominoView): Beat {
    const last = view.events.at(-1);
    if (!last) return { sound: 'rattle' };
    if (view.phase === 'scored') return { sound: last.tile ? 'slap' : undefined, hold: 1500 };
    return last.verb === 'pass' ? {} : { sound: 'clack' };
  }
</script>

<script lang="ts">
  import { advising, namedBy } from '../../../kit/advice';
  import { around, band, overlapOf, within, type Point } from '../../../kit/boxes';
  import type { Target } from '../../../kit/drag';
  import { afterDecision } from '../../../kit/decision.svelte';
  import { sendWhenForced } from '../../../kit/forced.svelte';
  import Icon from '../../../kit/Icon.svelte';
  import Pieces from '../../../kit/Pieces.svelte';
  import { passing, type Piece } from '../../../kit/pieces';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import Shout from '../../../kit/Shout.svelte';
  import type { TableProps } from '../../../kit/table';
  import { fitted } from './chain';
  import { clothOf, rackSpots } from './cloth';
  import Pool from './Pool.svelte';
  import Tile from './Tile.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<DominoView> = $props();
  const { view, legal } = $derived(table);
  const { layout, chairs, box, most, pool, rack } = $derived(clothOf(stage, view.seats, table.seat));
  const chain = $derived(fitted(view, box, most));
  const last = $derived(view.events.at(-1));
  const newest = $derived(view.events.findLast(({ tile }) => tile));
  let chosen = $state('');
  let dragged = $state('');
  /** How wide an end is to a tile that is let go. */
  const DROP_ZONE = 84;
  sendWhenForced(() => table, 'pass');

  const movesOf = (tile: string) => legal.filter((move) => move.split(' ')[1] === tile);
  const targets = (tile: string) => endsFor(tile).filter(({ move }) => legal.includes(move));
  /** The middle for the first tile, and after that each end, with the move that would put this tile there. */
  function endsFor(tile: string): (Point & { move: string; number: number | string })[] {
    if (!view.first) return movesOf(tile).map((move) => ({ x: box.x, y: box.y, move, number: '' }));
    return chain.ends.map(({ x, y }, arm) => {
      const number = view.ends[arm];
      return { x: Math.min(Math.max(x, 22), stage.width - 22), y, number, move: `play ${tile} ${number}` };
    });
  }
  afterDecision(
    () => table,
    () => (chosen = ''),
  );

  function tap(tile: string, exact: boolean) {
    const moves = movesOf(tile);
    if (!moves.length) table.explain(`play ${tile}`);
    else if (moves.length === 1 && (exact || chosen === tile)) table.send(moves[0]);
    else chosen = chosen === tile ? '' : tile;
  }

  /** A tile is played only at an end that it fits. Elsewhere on the cloth it is picked, which keeps its ends lit. */
  function aim(tile: string, at: Point): Target {
    const far = (end: Point) => Math.hypot(end.x - at.x, end.y - at.y);
    const [end] = endsFor(tile).sort((one, other) => far(one) - far(other));
    const cloth = band(0, rack.top - 10);
    const dropZone = end && overlapOf(around(end, DROP_ZONE), cloth);
    if (dropZone && within(dropZone, at) && legal.includes(end.move)) {
      return { box: dropZone, move: end.move, drop: () => table.send(end.move) };
    }
    return { box: cloth, drop: () => (movesOf(tile).length ? (chosen = tile) : table.explain(`play ${tile}`)) };
  }

  const pieces = $derived.by(() => {
    const sent = table.pending[0]?.split(' ')[1];
    const laid = chain.laid.map(({ tile, ...spot }): Piece => {
      const from = tile === newest?.tile ? chairs[newest.seat] : undefined;
      return { ...spot, key: tile, face: tile, width: chain.unit, z: from ? 6 : 5, from };
    });
    const held = rackSpots(stage, rack, view.hand.length).map((spot, index): Piece => {
      const tile = view.hand[index];
      const [raised, playable] = [tile === chosen || tile === sent, movesOf(tile).length > 0];
      return {
        ...spot,
        y: spot.y - (raised ? 14 : playable ? 5 : 0),
        key: tile,
        face: tile,
        z: raised ? 101 : 100,
        from: view.first ? pool : box,
        look: raised ? 'chosen' : playable ? 'playable' : legal.length ? 'dimmed' : undefined,
        tap: (exact) => tap(tile, exact),
        hold: (held) => (dragged = held ? tile : ''),
        aim: (at) => aim(tile, at),
      };
    });
    const drawer = last?.verb === 'draw' && last.seat !== table.seat ? [chairs[last.seat]] : [];
    const drawn = drawer.flatMap((chair) => passing(`drawn ${view.events.length}`, 1, pool, chair));
    return [...laid, ...drawn, ...advising(held, namedBy(table.advice))];
  });

  const prompt = $derived.by(() => {
    if (chosen) return movesOf(chosen).length > 1 ? t.pickEnd() : t.again();
    if (legal.length && !legal[0].startsWith('play')) return t.noFit();
  });
</script>

<Seats {table} {layout} places={chairs} {prompt}>
  {#snippet state(seat)}<i class="back"><Tile tile={null} /></i><b>{view.hand_sizes[seat]}</b>
    {t.tiles({ count: view.hand_sizes[seat] })}{/snippet}
</Seats>
{#if !view.first && view.opening && !chosen}
  <p class="spot pill" style:--x={box.x} style:--y={box.y}>
    {view.opener === table.seat
      ? t.youOpen({ tile: view.opening })
      : t.opens({ name: table.players[view.opener!].name, tile: view.opening })}
  </p>
{/if}
<Pieces {pieces}>
  {#snippet face(piece)}
    <span class={['tile', { newest: piece.key === newest?.tile }]}><Tile tile={piece.face} /></span>
  {/snippet}
</Pieces>
{#each targets(dragged || chosen) as { x, y, move, number }, arm (arm)}
  <button
    class={['spot end wary', { advised: table.advice[0] === move }]}
    style:--x={x}
    style:--y={y}
    aria-label={view.first ? t.end({ number }) : t.middle()}
    onclick={() => table.send(move)}
  >
    {#if view.first}{number}{:else}<Icon name="check" />{/if}
  </button>
{/each}
{#if view.seats < 4}<Pool {table} at={pool} />{/if}
{#if last && view.phase === 'scored'}
  {#if !table.settled}
    <Shout
      at={box}
      words={last.tile ? t.domino() : t.blocked()}
      aside={last.tile ? table.players[last.seat].name : ''}
    />
  {/if}
{:else if last && !last.tile && last.seat !== table.seat}
  <Says chair={chairs[last.seat]} {stage} words={last.verb === 'pass' ? t.pass() : t.drew()} />
{/if}

<style>
  .back {
    display: inline-block;
    width: 8px;
    margin-right: 5px;
    vertical-align: -2px;
  }
  .tile {
    display: block;
    border-radius: 13% / 6.5%;
  }
  .newest {
    box-shadow: 0 0 7px 2px var(--brass);
  }
  .end {
    z-index: 96;
    display: grid;
    place-items: center;
    width: 42px;
    height: 42px;
    border: 2px solid var(--ivory);
    border-radius: 50%;
    background: var(--brass);
    box-shadow: 0 0 14px 4px #edc268aa;
    color: var(--ink);
    font: 750 21px var(--sans);
  }
</style>
