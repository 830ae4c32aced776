<script lang="ts" module>
  export * from '../family';
  export { default as Recap } from './Recap.svelte';
</script>

<script lang="ts">
  import { boxStyle, centreOf, within, type Point } from '../../../kit/boxes';
  import type { Target } from '../../../kit/drag';
  import { places } from '../../../kit/layout';
  import Stamp from '../../../kit/Stamp.svelte';
  import type { TableProps } from '../../../kit/table';
  import type { OkeyView } from '../../../wire';
  import { Arrangement } from '../arrangement.svelte';
  import { dropZoneOf } from '../layout';
  import { RackPlay } from '../play.svelte';
  import { heldIn, type Held } from '../rack';
  import RackTable from '../RackTable.svelte';
  import { t } from '../words';
  import FarRack from './FarRack.svelte';
  import { okeyTable } from './layout';
  import WinningRack from './WinningRack.svelte';

  const { table, stage }: TableProps<OkeyView> = $props();
  const { view } = $derived(table);
  const where = $derived(places(view.seats, table.seat));
  const arrangement = new Arrangement(() => ({ table, stage }));
  const layout = $derived(okeyTable(stage, arrangement.layout, view.seats));
  const middle = $derived(centreOf(layout.place));
  const throwing = $derived(table.legal.length > 0 && view.phase === 'discard');
  const finishing = $derived(table.helped && table.legal.some((move) => move.startsWith('finish')));

  const play = new RackPlay(arrangement, () => ({
    table,
    layout,
    aim,
    finishing,
    playable: [],
    aside: [],
    pile: layout.corners.bottom,
    dropZone: dropZoneOf(layout, layout.corners.bottom),
  }));
  /** The tile to finish with: the one picked, or the only one that help marks. */
  const spare = $derived.by(() => {
    const marked = heldIn(arrangement.rack).filter((held) => play.finishesWith(held));
    return play.selected ?? (marked.every(({ piece }) => piece === marked[0].piece) ? marked.at(0) : undefined);
  });

  /** Regulars finish by slapping the last tile on the indicator, so that serves too. */
  function aim(held: Held, at: Point): Target | undefined {
    const box = [layout.place, dropZoneOf(layout, layout.indicator)].find((each) => within(each, at));
    return box && play.target(box, `finish ${held.piece}`, held);
  }
</script>

<RackTable
  {table}
  {layout}
  {where}
  {play}
  colourFactor={view.colour_factor}
  prompt={finishing ? t.finishPrompt() : undefined}
  promptAt={throwing && play.dragged ? null : middle}
>
  {#snippet state(seat)}
    <FarRack count={view.hand_sizes[seat]} />
    {#if view.shown_by === seat}<Stamp text={t.shown()} />{/if}
  {/snippet}
  {#snippet buttons()}
    {#if table.legal.includes('show')}
      <button class={['button', { advised: table.advice[0] === 'show' }]} onclick={() => table.send('show')}>
        {t.show()}
      </button>
    {/if}
    <button
      class={['button', { plain: !finishing }]}
      disabled={!throwing || !spare}
      onclick={() => play.finish(spare!)}
    >
      {t.finish()}
    </button>
    <button
      class={['button', { plain: finishing }]}
      disabled={!throwing || !play.selected}
      onclick={() => play.throw(play.selected!)}
    >
      {t.throw()}
    </button>
  {/snippet}
</RackTable>
{#if throwing && play.dragged}<div class="finishing" style={boxStyle(layout.place)}>{t.finishHere()}</div>{/if}
<div class="spot" style:--x={middle.x} style:--y={middle.y} style:width="{layout.cloth.width}px">
  <WinningRack {table} />
</div>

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
