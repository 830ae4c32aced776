<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { remember } from '../../storage';
  import Fetched from '../parts/Fetched.svelte';
  import StatusPage from '../parts/StatusPage.svelte';
  import { salon } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import Connection from './Connection.svelte';
  import { LiveTable } from './live.svelte';
  import Shell from './Shell.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  const { name: code }: { name: string } = $props();
  const table = new LiveTable(untrack(() => code));
  onDestroy(() => table.close());

  let starting = $state(false);
  $effect(() => {
    if (!table.shown) return;
    if (table.shown.table.started) starting = false;
    if (salon.startOnArrival !== code) return;
    salon.startOnArrival = '';
    starting = true;
    void attempt(() =>
      table.pledged
        .then(() => table.ask('POST', '/start'))
        .catch((error) => {
          starting = false;
          throw error;
        }),
    );
  });

  // However the player came, the event's page must not send them here again when they go to look at it.
  const calledTo = $derived(
    table.shown?.table.event && table.seat !== null && !table.shown.over && table.shown.table.code,
  );
  $effect(() => {
    if (calledTo) remember('called', calledTo);
  });
</script>

{#if table.failure}
  <StatusPage error={table.failure} />
{:else if table.shown?.table.started}
  {#key `${table.shown.table.match} ${table.seat}`}<Shell {table} />{/key}
{:else if table.shown?.table.event}
  <Fetched answer={import('../events/EventTable.svelte')}>
    {#snippet children({ default: EventTable })}<EventTable {table} />{/snippet}
  </Fetched>
{:else if table.shown?.over}
  <StatusPage error="table_closed" />
{:else if table.shown && !starting}
  <WaitingRoom {table} />
{:else}
  <StatusPage />
{/if}
{#if table.trouble && !table.failure}<Connection trouble={table.trouble} />{/if}
