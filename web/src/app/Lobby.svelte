<script lang="ts">
  import type { Listing, Problem } from '../wire';
  import Listings from './Listings.svelte';
  import { refreshVisit, salon } from './salon.svelte';
  import { connect } from './socket';
  import { t } from './texts';
  import { attempt } from './toast.svelte';

  let listed = $state.raw<Listing[]>([]);
  const own = $derived(salon.visit.tables);
  const others = $derived(listed.filter(({ code }) => !own.some((table) => table.code === code)));

  $effect(() => {
    void attempt(refreshVisit);
    const socket = connect('/lobby/live');
    socket.onmessage = ({ data }) => {
      const message: Listing[] | Problem = JSON.parse(data);
      if (!('error' in message)) listed = message;
    };
    return () => socket.close();
  });
</script>

{#snippet tables(title: string, listings: Listing[], word: (listing: Listing) => string)}
  {#if listings.length}
    <h2>{title}</h2>
    <section class="paper" aria-label={title}>
      <Listings {listings}>
        {#snippet action(listing)}<a class="button small" href="/t/{listing.code}">{word(listing)}</a>{/snippet}
      </Listings>
    </section>
  {/if}
{/snippet}

{@render tables(t.ownTables(), own, () => t.goBack())}
{@render tables(t.openTables(), others, ({ open_seats }) => (open_seats.length ? t.join() : t.watch()))}

<style>
  section {
    max-height: 270px;
    overflow-y: auto;
    padding: 2px 14px;
  }
</style>
