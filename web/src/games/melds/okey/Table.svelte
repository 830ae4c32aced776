<script lang="ts" module>
  export { say } from '../advice';
  export { narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Held } from '../HeldTiles.svelte';
  export { rackBeat as beat } from '../view';
  export { refusals } from '../words';
  export { default as Recap } from './WinningRack.svelte';
</script>

<script lang="ts">
  import { places } from '../../../kit/layout';
  import { boxStyle, type Point, type TableProps } from '../../../kit/table';
  import type { OkeyView } from '../../../wire';
  import { rackTable, within } from '../layout';
  import { nameOf } from '../names';
  import { cornerPieces } from '../piles';
  import { RackPlay } from '../play.svelte';
  import type { Held } from '../rack';
  import RackTable from '../RackTable.svelte';
  import { tiles } from '../reading';
  import { t } from '../words';
  import WinningRack from './WinningRack.svelte';

  const { table, stage }: TableProps<OkeyView> = $props();
  const { view } = $derived(table);
  const pieces = $derived(tiles(view.indicator, true));
  const where = $derived(places(view.seats, table.seat));

  /** With no melds to make room for, the stock lies in the very middle. */
  const layout = $derived.by(() => {
    const usual = rackTable(stage, 15);
    if (!stage.wide) return usual;
    const { cloth, seats } = usual;
    const stock = { x: stage.width / 2 - 22, y: cloth.y + cloth.height * 0.3 };
    return { ...usual, stock, seats: { ...seats, top: { ...seats.top, x: stage.width / 2 } } };
  });
  const middle = $derived({ x: stage.width / 2, y: layout.cloth.y + layout.cloth.height * (stage.wide ? 0.78 : 0.5) });
  const finishingPlace = $derived({ x: middle.x - 100, y: middle.y - 28, width: 200, height: 56 });
  const throwing = $derived(table.legal.length > 0 && view.phase === 'discard');

  const play = new RackPlay(() => ({
    table,
    pieces,
    layout,
    drop,
    playable: [],
    aside: [],
    pile: layout.corners.bottom,
  }));
  const finish = (held: Held) => play.send(`finish ${held.piece}`, held);

  function drop(held: Held, at: Point): boolean {
    const finishing = within(finishingPlace, at, 10);
    if (finishing) finish(held);
    return finishing;
  }

  const lying = $derived.by(() => {
    const latest = view.discards.at(-1);
    return cornerPieces(
      table,
      layout,
      where,
      latest ? play.fetching('take', t.take({ face: nameOf(pieces, latest.piece) })) : {},
    );
  });
</script>

<RackTable
  {table}
  {layout}
  {where}
  {pieces}
  {play}
  {lying}
  takenFrom={layout.corners.left}
  promptAt={view.finisher !== null || (throwing && play.dragged) ? null : middle}
>
  {#snippet state(seat)}
    {view.shown_by === seat ? t.shown() : t.left({ count: view.hand_sizes[seat] })}
  {/snippet}
  {#snippet buttons()}
    {#if table.legal.includes('show')}<button
        class={['button', { advised: table.advice[0] === 'show' }]}
        onclick={() => table.send('show')}
      >
        {t.show()}
      </button>{/if}
    <button class="button plain" disabled={!throwing || !play.selected} onclick={() => finish(play.selected!)}>
      {t.finish()}
    </button>
    <button class="button" disabled={!throwing || !play.selected} onclick={() => play.throw(play.selected!)}>
      {t.throw()}
    </button>
  {/snippet}
</RackTable>
{#if throwing && play.dragged}<div class="finishing" style={boxStyle(finishingPlace)}>{t.finishHere()}</div>{/if}
{#if view.finisher !== null}
  <div class="spot" style:--x={middle.x} style:--y={middle.y} style:width="{layout.cloth.width}px">
    <WinningRack {table} />
  </div>
{/if}

<style>
  .finishing {
    position: absolute;
    display: grid;
    place-items: center;
    border: 2px dashed var(--brass);
    border-radius: 12px;
    color: var(--brass);
    font-weight: 700;
  }
</style>
