<script lang="ts">
  import { boxStyle } from '../../kit/table';
  import { slotAt, type RackLayout } from './layout';
  import type { RackPlay } from './play.svelte';
  import { t } from './words';

  /** The wood of the rack, the marks under its melds, its empty slots, and the buttons that sort it. */
  const { play, layout, helps }: { play: RackPlay; layout: RackLayout; helps: string[] } = $props();
  const { rack, grid } = $derived(layout);
  const { slots } = $derived(play.arrangement.rack);
  const shelf = $derived(rack.height / grid.rows);
  const pitch = $derived(rack.width / grid.columns);
</script>

<div
  class="wood"
  style={boxStyle({ x: rack.x - 6, y: rack.y - 5, width: rack.width + 12, height: rack.height + 10 })}
></div>
{#each { length: grid.rows }, row}
  <div
    class="ledge"
    style={boxStyle({ x: rack.x - 6, y: rack.y + (row + 1) * shelf - 5, width: rack.width + 12, height: 5 })}
  ></div>
{/each}
{#each play.laidOut as { held } (held[0].key)}
  {const first = $derived(
    slotAt(
      layout,
      slots.findIndex((each) => each?.key === held[0].key),
    ),
  )}
  <div
    class="meld"
    style={boxStyle({
      x: first.x - pitch / 2 + 2,
      y: first.y + shelf / 2 - 2,
      width: held.length * pitch - 4,
      height: 3,
    })}
  ></div>
{/each}
{#if play.selected}
  {#each slots as held, slot (slot)}
    {const { x, y } = $derived(slotAt(layout, slot))}
    {#if !held}
      <button
        class="slot"
        aria-label={t.slot({ number: slot + 1 })}
        style={boxStyle({ x: x - pitch / 2, y: y - shelf / 2 + 2, width: pitch, height: shelf - 5 })}
        onclick={() => play.moveSelected(slot)}
      ></button>
    {/if}
  {/each}
{/if}
{#each helps as help (help)}
  {const at = $derived(layout.sorters[help === 'pairs' ? 0 : 1])}
  <button
    class="spot button plain sorter"
    style:--x={at.x}
    style:--y={at.y}
    style:height="{layout.wide ? 84 : 44}px"
    disabled={play.aside.length > 0}
    onclick={() => play.arrangement.sort(help)}
  >
    {help === 'pairs' ? t.sortPairs() : t.sortMelds()}
  </button>
{/each}

<style>
  div,
  .slot {
    position: absolute;
  }
  .wood {
    border-radius: 8px;
    background: var(--grain), linear-gradient(#a86d36, #7d4a21);
    box-shadow:
      inset 0 1px #fff5,
      inset 0 0 0 1px #3a1e0b,
      0 -2px 10px #0006;
  }
  .ledge {
    border-radius: 2px;
    background: linear-gradient(#d09a5a, #5b3315);
    box-shadow: 0 2px 3px #0005;
  }
  .meld {
    border-radius: 2px;
    background: #6bf0ac;
  }
  .slot {
    border: 2px solid #0000;
    border-radius: 6px;
    background: #0002 padding-box;
  }
  .sorter {
    width: 46px;
    padding: 0 8px;
    font-size: 13px;
  }
</style>
