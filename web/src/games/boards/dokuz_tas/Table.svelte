<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { DokuzTasView } from '../../../wire';

  export { sayDokuzTas as say } from '../advice';
  export { narrateDokuzTas as narrate } from '../narration';
  export { tips } from '../tips';
  export { refusals } from './words';

  export function beat(_: DokuzTasView, view: DokuzTasView): Beat {
    return view.last ? { sound: view.last.taken ? 'slap' : 'clack', hold: view.over ? 1100 : 0 } : {};
  }
</script>

<script lang="ts">
  import Piece from '../../../kit/Piece.svelte';
  import Pointers from '../../../kit/Pointers.svelte';
  import Seat from '../../../kit/Seat.svelte';
  import type { Point, TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import Checker from '../tavla/Checker.svelte';
  import Board from './Board.svelte';
  import { clothOf } from './geometry';
  import Points from './Points.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<DokuzTasView> = $props();
  /** From this many moves before the limit, they are counted down. */
  const NEAR_LIMIT = 10;
  const { view, legal } = $derived(table);
  const cloth = $derived(clothOf(stage));
  const sideOf = (seat: number) => cloth.sides[seat === (table.seat ?? 0) ? 0 : 1];
  let chosen = $state('');
  let dragged = $state<Point | null>(null);
  const decision = $derived(legal.join());
  $effect(() => {
    void decision;
    chosen = '';
  });

  /** Each stone keeps its key from the tray, over the board, to its captor's side. */
  const stones = $derived(
    view.stones.flatMap((placed, seat) => {
      const all = placed.length + view.to_place[seat];
      const [verb, start, end] = seat === table.seat ? (table.pending[0]?.split(' ') ?? []) : [];
      const points = [
        ...placed.map((point) => (verb === 'move' && point === start ? end : point)),
        ...(verb === 'place' ? [start] : []),
      ];
      return Array.from({ length: all }, (_, index) => {
        const point = points[index];
        const own = { key: `${seat} ${index}`, face: null, light: seat === view.starter, z: 10, aside: !point };
        if (point === undefined) return { ...own, ...sideOf(seat).waiting(all - 1 - index), width: 24 };
        if (point === null)
          return { ...own, ...sideOf(1 - seat).won(points.slice(0, index).filter((each) => !each).length), width: 16 };
        const lifted = point === chosen ? dragged : null;
        return {
          ...own,
          ...(lifted ?? cloth.at(point)),
          width: cloth.step * (lifted ? 0.95 : 0.78),
          z: lifted ? 35 : 10,
        };
      });
    }),
  );

  const advised = $derived(
    table.advice.map((move) => {
      const [to, from] = move.split(' ').slice(1).reverse().map(cloth.at);
      return { from, to };
    }),
  );

  const prompt = $derived.by(() => {
    if (!legal.length) return '';
    if (legal[0].startsWith('move')) return chosen ? t.where() : view.flying[table.seat!] ? t.fly() : t.move();
    return chosen ? t.again() : view.taking ? t.take() : t.place();
  });
  const news = $derived.by(() => {
    const left = Number(view.options.quiet_limit) - view.quiet;
    if (view.drawing.length) return t.repetition();
    return view.quiet && left > 0 && left <= NEAR_LIMIT && !view.over ? t.quiet({ count: left }) : '';
  });
</script>

{#each view.stones as placed, seat (seat)}
  <Seat {table} {seat} at={sideOf(seat).seat} upright={stage.wide} total={false}>
    <i class="colour"><Checker light={seat === view.starter} /></i>
    {#if view.to_place[seat]}
      <b>{view.to_place[seat]}</b> <small>{t.toPlace()}</small>
    {:else}
      <b>{placed.filter(Boolean).length}</b>
      <span class={{ flies: view.flying[seat] }}>{view.flying[seat] ? t.flies() : t.stones()}</span>
    {/if}
  </Seat>
{/each}
<div class="spot" style:--x={cloth.centre.x} style:--y={cloth.centre.y} style:width="{cloth.size}px">
  <Board mills={view.last?.mills} />
</div>
<div class={{ dragging: dragged }}>
  {#each stones as piece (piece.key)}
    <Piece {piece}><div class={['stone', { aside: piece.aside }]}><Checker light={piece.light} /></div></Piece>
  {/each}
</div>
<Pointers moves={advised} radius={cloth.step * 0.42} />
<Points {table} {cloth} bind:chosen bind:dragged />
<div class={['spot words', { wide: stage.wide }]} style:--x={cloth.prompt.x} style:--y={cloth.prompt.y} role="status">
  {#if prompt}
    <p class="pill urgent">{prompt}</p>
  {:else if view.turn.length}
    <p class="spoken">{kit.turnOf({ name: table.players[view.turn[0]].name })}</p>
  {/if}
  {#if news}<p class="pill news">{news}</p>{/if}
</div>

<style>
  .colour {
    display: inline-block;
    width: 12px;
    height: 12px;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--cream-soft);
  }
  .flies {
    color: var(--brass);
    font-weight: 750;
  }
  .stone {
    aspect-ratio: 1;
  }
  .aside {
    border-radius: 50%;
    box-shadow: 0 0 0 1px #f6ead066;
  }
  .dragging {
    --travel: 0ms;
  }
  .words {
    z-index: 90;
    display: grid;
    justify-items: center;
    gap: 3px;
    pointer-events: none;
  }
  .pill {
    padding-block: 2px;
  }
  .wide .pill {
    width: max-content;
    max-width: 156px;
    border-radius: 12px;
    text-align: center;
    white-space: normal;
  }
  .news {
    background: var(--tea);
  }
</style>
