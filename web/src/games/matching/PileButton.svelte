<script lang="ts">
  import { band, type Point } from '../../kit/boxes';
  import Card from '../../kit/Card.svelte';
  import { tapOrDrag } from '../../kit/drag';
  import type { Table } from '../../kit/table';
  import Place from './Place.svelte';

  interface Props {
    table: Table;
    /** The move that takes a card from it. */
    move: string;
    at: Point;
    width: number;
    label: string;
    /** For a face-down pile, its size. A face-up one is drawn by its own pieces. */
    backs?: number;
  }
  /** A pile that gives a card to a tap, or to a drag towards the hand. */
  const { table, move, at, width, label, backs }: Props = $props();
  const live = $derived(table.legal.includes(move));
  const take = () => (live ? table.send(move) : table.explain(move));
  const gestures = {
    tap: take,
    aim: () => ({ box: band(at.y + width), move: live ? move : undefined, drop: take }),
  };
</script>

<Place {at} {width} />
<button
  class={['spot', { live, wary: live && backs === undefined, advised: table.advice[0] === move, stack: backs }]}
  style:--x={at.x}
  style:--y={at.y}
  style:width="{width}px"
  aria-label={label}
  aria-disabled={!live}
  {@attach tapOrDrag(() => gestures)}
>
  {#if backs}<Card card={null} />{/if}
</button>
{#if backs !== undefined}
  <span class="spot pill" style:--x={at.x} style:--y={at.y + width * 0.7}>{backs}</span>
{/if}

<style>
  button {
    aspect-ratio: 1 / 1.4;
    border-radius: 8% / 5.7%;
    cursor: default;
    touch-action: none;
  }
  .stack {
    box-shadow:
      1.5px 1.5px 0 #cbbd9d,
      3px 3px 0 var(--cream),
      4px 5px 6px #0007;
  }
  .live {
    z-index: 20;
    box-shadow: 0 0 18px 5px #edc26877;
    cursor: pointer;
    outline: 3px solid var(--brass);
    outline-offset: 3px;
  }
  button:focus-visible {
    outline: 3px solid var(--ivory);
  }
  .pill {
    z-index: 21;
    padding: 1px 9px;
    background: var(--baize-deep);
    pointer-events: none;
  }
</style>
