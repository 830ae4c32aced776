<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout, Place } from './layout';
  import Seat from './Seat.svelte';
  import type { Table } from './table';
  import { t } from './texts';

  interface Props {
    table: Table;
    layout: Layout;
    places: Place[];
    dealer: number;
    handSizes: number[];
    /** What to tell the viewer instead of whose turn it is; nothing, if it is empty. */
    prompt?: string;
    /** The second line of a seat's plate. */
    state: Snippet<[seat: number]>;
  }
  const { table, layout, places, dealer, handSizes, prompt, state }: Props = $props();

  const waitingFor = $derived(table.settled ? table.players[table.view.turn[0]] : undefined);
  const mine = $derived(table.legal.length > 0);
  const words = $derived(prompt ?? (mine ? t.yourTurn() : ''));
</script>

<svg
  class="spot"
  style:--x={layout.middle.x}
  style:--y={layout.middle.y}
  width={layout.card * 3.6}
  viewBox="-50 -50 100 100"
  aria-hidden="true"
>
  <circle r="49" /><circle r="46.5" />
  {#each [0, 45] as turn (turn)}<rect x="-32.5" y="-32.5" width="65" height="65" transform="rotate({turn})" />{/each}
</svg>
{#each places as place, seat (seat)}
  <Seat
    {table}
    {seat}
    at={layout.seats[place]}
    upright={place === 'left' || place === 'right' || (place === 'bottom' && layout.stage.wide)}
    dealer={seat === dealer}
    cards={seat === table.seat ? 0 : handSizes[seat]}
  >
    {@render state(seat)}
  </Seat>
{/each}

<div class="spot prompt" role="status" style:--x={layout.prompt.x} style:--y={layout.prompt.y}>
  {#if words}
    <p class={['pill', { urgent: mine }]}>{words}</p>
  {:else if waitingFor}
    <p class="spoken">{t.turnOf({ name: waitingFor.name })}</p>
  {/if}
</div>

<style>
  svg {
    fill: none;
    stroke: #f6ead014;
    stroke-width: 0.6;
  }
  .prompt {
    z-index: 90;
    pointer-events: none;
  }
</style>
