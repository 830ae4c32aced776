<script lang="ts">
  import { boxStyle, grown, type Box } from '../../kit/boxes';
  import { RIM, slotAt, woodOf, type RackLayout } from './layout';
  import type { RackPlay } from './play.svelte';
  import { t } from './words';

  /** The wood of the rack, the marks under its melds, and its empty slots. */
  const { play, layout }: { play: RackPlay; layout: RackLayout } = $props();
  const { rack, grid } = $derived(layout);
  const { slots } = $derived(play.arrangement.rack);
  const shelf = $derived(rack.height / grid.rows);
  const pitch = $derived(rack.width / grid.columns);

  function boxOf(slot: number, count = 1): Box {
    const { x, y } = slotAt(layout, slot);
    return { x: x - pitch / 2, y: y - shelf / 2 + 2.5, width: count * pitch, height: shelf - 5 };
  }
</script>

<div class="wood" style={boxStyle({ ...woodOf(layout), y: rack.y - RIM + 1, height: rack.height + RIM + 1 })}>
  {#each { length: grid.rows }}<div style:height="{shelf}px"></div>{/each}
</div>
{#each play.laidOut as { held } (held[0].key)}
  {const box = $derived(
    boxOf(
      slots.findIndex((each) => each?.key === held[0].key),
      held.length,
    ),
  )}
  <div class="meld" style={boxStyle({ ...grown(box, -1.5), y: box.y + box.height + 0.5, height: 3 })}></div>
{/each}
{#if play.selected}
  {#each slots as held, slot (slot)}
    {#if !held}
      <button
        aria-label={t.slot({ number: slot + 1 })}
        style={boxStyle(boxOf(slot))}
        onclick={() => play.moveSelected(slot)}
      ></button>
    {/if}
  {/each}
{/if}

<style>
  .wood,
  .meld,
  button {
    position: absolute;
  }
  /* The grain is slow to paint, so it has a layer of its own, which no tile disturbs. */
  .wood {
    padding: 5px 4px 0;
    border-radius: 9px;
    background: var(--grain), linear-gradient(#b5773c, #8a5426);
    box-shadow:
      inset 0 1.5px #fff5,
      inset 0 0 0 1px #3a1e0b,
      0 0 10px #0007;
    will-change: transform;
  }
  /* A shelf: shade under the one above, and a lip that catches the light. */
  .wood div {
    border-radius: 3px;
    background:
      linear-gradient(#e6b676, #b07538 45%, #4a2812) bottom / 100% 5px no-repeat,
      linear-gradient(#2a170d99, #2a170d30 30%, #2a170d14);
    box-shadow:
      inset 2px 0 2px -1px #2a170d88,
      inset -2px 0 2px -1px #2a170d88;
  }
  .meld {
    border-radius: 2px;
    background: #6bf0ac;
    box-shadow: 0 0 4px #6bf0ac;
  }
  button {
    border: 2px solid #0000;
    border-radius: 6px;
    background: #ffffff18 padding-box;
  }
</style>
