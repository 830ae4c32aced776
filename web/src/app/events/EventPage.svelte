<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import StatusPage from '../parts/StatusPage.svelte';
  import { salonName } from '../salon.svelte';
  import { LiveEvent } from './live.svelte';
  import Overview from './Overview.svelte';
  import Printout from './Printout.svelte';
  import Television from './Television.svelte';

  /** After the code comes a layout's name, or else an invitation. */
  const { name: code, part }: { name: string; part: string } = $props();
  const Layout = untrack(() => (part === 'tv' ? Television : part === 'print' ? Printout : undefined));
  const event = untrack(() => new LiveEvent(code, Boolean(Layout)));
  onDestroy(() => event.close());
</script>

<svelte:document onvisibilitychange={() => document.hidden || event.refresh()} />
<svelte:head>
  {#if event.info}<title>{event.info.name} · {salonName()}</title>{/if}
</svelte:head>

{#if !event.info}
  <StatusPage error={event.failure || undefined} />
{:else if Layout}
  <Layout {event} />
{:else}
  <Overview {event} invitation={part} />
{/if}
