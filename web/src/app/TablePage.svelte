<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { inWords } from './api';
  import { LiveTable } from './live.svelte';
  import Notice from './Notice.svelte';
  import { salon } from './salon.svelte';
  import Shell from './Shell.svelte';
  import { t } from './texts';
  import { attempt } from './toast.svelte';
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
</script>

{#if table.failure}
  <Notice text={inWords(table.failure)} way={table.failure.error === 'offline' ? 'retry' : 'home'} />
{:else if table.shown?.table.started}
  {#key `${table.shown.table.match} ${table.seat}`}<Shell {table} />{/key}
{:else if table.shown?.over}
  <Notice text={t.ending({ ending: 'closed' })} way="home" />
{:else if table.shown && !starting}
  <WaitingRoom {table} />
{:else}
  <Notice text={t.loading()} />
{/if}
{#if !table.online && !table.failure}<p class="pill urgent" role="status">{t.reconnecting()}</p>{/if}

<style>
  p {
    position: fixed;
    z-index: 900;
    top: 10px;
    left: 50%;
    animation: appear 600ms step-end;
    box-shadow: var(--lift);
    translate: -50% 0;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
