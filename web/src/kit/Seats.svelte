<script lang="ts">
  import type { Snippet } from 'svelte';
  import { chairAt, type Chair, type Layout, type Place } from './layout';
  import Medallion from './Medallion.svelte';
  import Seat from './Seat.svelte';
  import type { Table } from './table';
  import { t } from './texts';

  interface Props {
    table: Table;
    layout: Layout;
    places: (Place | Chair)[];
    dealer?: number;
    handSizes?: number[];
    /** Whether each name has its total beside it. */
    totals?: boolean;
    /** The seats that take no more part. */
    out?: number[];
    /** What to tell the viewer instead of whose turn it is; nothing, if it is empty. */
    prompt?: string;
    /** The second line of a seat's plate. */
    state: Snippet<[seat: number]>;
  }
  const { table, layout, places, dealer, handSizes, totals, out, prompt, state }: Props = $props();

  const waitingFor = $derived(table.settled ? table.players[table.view.turn[0]] : undefined);
  const mine = $derived(table.legal.length > 0);
  const words = $derived(prompt ?? (mine ? t.yourTurn() : ''));
</script>

<Medallion at={layout.middle} width={layout.card * 3.6} />
{#each places as place, seat (seat)}
  {const chair = $derived(typeof place === 'string' ? chairAt(layout, place) : place)}
  <Seat
    {table}
    {seat}
    at={chair}
    upright={chair.upright}
    dealer={seat === dealer}
    cards={seat === table.seat ? 0 : handSizes?.[seat]}
    total={totals}
    out={out?.includes(seat)}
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
  .prompt {
    z-index: 90;
    pointer-events: none;
  }
</style>
