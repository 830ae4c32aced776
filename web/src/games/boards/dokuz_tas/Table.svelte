<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { DokuzTasView } from '../../../wire';

  export { sayDokuzTas as say } from '../advice';
  export { narrateDokuzTas as narrate } from '../narration';
  export { tips } from '../tips';
  export { refusals } from './words';

  export function beat(_: DokuzTasView, view: DokuzTasView): Beat {
    return view.last ? { sound: view.last.taken ? 'slap' : 'clack', hold: view.over ? 1500 : 0 } : {};
  }
</script>

<script lang="ts">
  import { afterDecision } from '../../../kit/decision.svelte';
  import Piece from '../../../kit/Piece.svelte';
  import Pointers from '../../../kit/Pointers.svelte';
  import Seat from '../../../kit/Seat.svelte';
  import { boxStyle, type Point } from '../../../kit/boxes';
  import type { TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import Checker from '../Checker.svelte';
  import Colour from '../Colour.svelte';
  import Board from './Board.svelte';
  import { clothOf } from './geometry';
  import Points from './Points.svelte';
  import { stonesOf } from './stones';
  import { t } from './words';

  const { table, stage }: TableProps<DokuzTasView> = $props();
  /** From this many moves before the limit, they are counted down. */
  const NEAR_LIMIT = 10;
  const { view, legal } = $derived(table);
  const cloth = $derived(clothOf(stage));
  const sideOf = (seat: number) => cloth.sides[seat === (table.seat ?? 0) ? 0 : 1];
  let chosen = $state('');
  let dragged = $state<Point | null>(null);
  afterDecision(
    () => table,
    () => ([chosen, dragged] = ['', null]),
  );

  const advised = $derived(
    table.advice.map((move) => {
      const [to, from] = move.split(' ').slice(1).reverse().map(cloth.at);
      return { from, to };
    }),
  );

  const prompt = $derived.by(() => {
    if (!legal.length) return '';
    if (!legal[0].startsWith('move')) return chosen ? t.again() : view.taking ? t.take() : t.place();
    if (chosen) return legal.some((move) => move.startsWith(`move ${chosen} `)) ? t.where() : t.hemmedIn();
    return view.flying[table.seat!] ? t.fly() : t.move();
  });
  const news = $derived.by(() => {
    const left = Number(view.options.quiet_limit) - view.quiet;
    if (view.ending) return t.ending({ ending: view.ending });
    if (view.drawing.length) return t.repetition();
    return view.quiet && left > 0 && left <= NEAR_LIMIT ? t.quiet({ count: left }) : '';
  });
</script>

{#each view.stones as placed, seat (seat)}
  <Seat {table} {seat} at={sideOf(seat).seat} upright={stage.wide} total={false}>
    <Colour light={seat === view.starter} />
    {#if view.to_place[seat]}
      <b>{view.to_place[seat]}</b> {t.toPlace()}
    {:else}
      <b>{placed.filter(Boolean).length}</b>
      <span class={{ flies: view.flying[seat] }}>{view.flying[seat] ? t.flies() : t.stones()}</span>
    {/if}
  </Seat>
  <div class="tray" style={boxStyle(sideOf(seat).tray)}></div>
{/each}
<div class="spot" style:--x={cloth.centre.x} style:--y={cloth.centre.y} style:width="{cloth.size}px">
  <Board mills={view.last?.mills} />
</div>
<div class={{ dragging: dragged }}>
  {#each stonesOf(table, cloth, chosen, dragged) as piece (piece.key)}
    <Piece {piece}><div class="stone"><Checker light={piece.light} /></div></Piece>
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
  .tray {
    position: absolute;
    border-radius: 18px;
    background: var(--grain), #96602f;
    box-shadow:
      inset 0 0 0 2px var(--walnut-deep),
      inset 0 2px 9px 2px #0008,
      0 2px 5px #0005;
  }
  .flies {
    color: var(--brass);
    font-weight: 750;
  }
  .stone {
    aspect-ratio: 1;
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
