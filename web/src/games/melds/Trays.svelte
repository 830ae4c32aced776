<script lang="ts">
  import { boxStyle, type Box } from '../../kit/boxes';
  import type { Place } from '../../kit/layout';
  import Medallion from '../../kit/Medallion.svelte';
  import type { Table } from '../../kit/table';
  import Face from './Face.svelte';
  import { trayAt, type RackLayout } from './layout';
  import { mayTake, piecesIn, type RackView } from './view';
  import { t } from './words';

  /** The hollows in which the stock and the discards lie, lit when they want the player; and the indicator. */
  interface Props {
    table: Table<RackView>;
    layout: RackLayout;
    where: Place[];
    /** Where the discards are spread, if they do not lie in the corners. */
    spread?: Box;
    colourFactor?: number;
  }
  const { table, layout, where, spread, colourFactor = 1 }: Props = $props();
  const { view } = $derived(table);
  const throwing = $derived(table.legal.length > 0 && view.phase === 'discard');
  const offered = $derived(mayTake(table));
</script>

<Medallion {...layout.medallion} />
{#if spread}
  <div class={['tray', { awaiting: throwing, offered }]} style={boxStyle(spread)}>
    {#if !view.discards.length}{t.discards()}{/if}
  </div>
{:else}
  {#each where as place, seat (seat)}
    <div
      class={[
        'tray',
        { awaiting: throwing && seat === table.seat, offered: offered && seat === view.discards.at(-1)?.seat },
      ]}
      style={boxStyle(trayAt(layout, layout.corners[place]))}
    ></div>
  {/each}
{/if}
<div class={['tray', { offered: table.legal.includes('draw') }]} style={boxStyle(trayAt(layout, layout.stock))}></div>
<b class="spot" style:--x={layout.stock.x} style:--y={layout.stock.y}>{view.stock}</b>
{#if view.indicator}
  <div
    class="tray indicator"
    role="group"
    aria-label={t.indicator()}
    style={boxStyle(trayAt(layout, layout.indicator))}
  >
    <Face word={view.indicator} pieces={piecesIn(view)} />
  </div>
  <small class="spot" aria-hidden="true" style:--x={layout.caption.x} style:--y={layout.caption.y}>
    {t.indicator()}
  </small>
  {#if colourFactor > 1}
    <b
      class="spot factor"
      role="img"
      aria-label={t.colourFactor({ factor: colourFactor })}
      style:--x={layout.indicator.x + layout.piece / 2 + 8}
      style:--y={layout.indicator.y - layout.piece / 2 - 6}
    >
      ×{colourFactor}
    </b>
  {/if}
{/if}

<style>
  .tray {
    position: absolute;
    display: grid;
    place-items: center;
    border-radius: 8px;
    background: #0003;
    box-shadow: inset 0 1px 3px #0004;
    color: var(--cream-soft);
    font-size: 13px;
  }
  .awaiting,
  .offered {
    box-shadow: 0 0 0 2px var(--brass);
  }
  .offered {
    box-shadow:
      0 0 0 2.5px var(--brass),
      0 0 14px 4px #edc26899;
  }
  .indicator {
    padding: 4px;
    background: linear-gradient(#8a5426, var(--walnut));
    box-shadow:
      0 0 0 1px #edc26888,
      0 2px 4px #0006;
  }
  small {
    font-size: 11px;
    font-weight: 650;
  }
  b {
    z-index: 10;
    width: 25px;
    border-radius: 50%;
    background: var(--walnut-deep);
    box-shadow: 0 0 0 1px var(--brass);
    font-size: 14px;
    line-height: 25px;
    pointer-events: none;
    text-align: center;
  }
  .factor {
    background: var(--tea);
  }
</style>
