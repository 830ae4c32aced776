<script lang="ts">
  import type { Listing, Problem } from '../../wire';
  import Listings from '../parts/Listings.svelte';
  import { refreshVisit, salon } from '../salon.svelte';
  import { connect } from '../socket';
  import { t } from '../texts';
  import { attempt } from '../toast.svelte';

  let listed = $state.raw<Listing[]>();
  const own = $derived(salon.visit.tables);
  const others = $derived(listed?.filter(({ code }) => !own.some((table) => table.code === code)) ?? []);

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

{#if !own.length && !others.length}<p>{listed ? t.noTables() : ''}</p>{/if}
{@render tables(t.ownTables(), own, () => t.goBack())}
{@render tables(t.openTables(), others, ({ open_seats }) => (open_seats.length ? t.join() : t.watch()))}

<style>
  p {
    min-height: 20px;
    margin-top: clamp(2px, 2dvh - 6px, 8px);
    color: var(--cream-soft);
    font-size: 14px;
    text-align: center;
  }
  section {
    max-height: 270px;
    overflow-y: auto;
    padding: 2px 14px;
  }
  @media (min-width: 660px) {
    section :global(ul) {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(300px, 1fr));
      gap: 0 36px;
    }
    section :global(ul > li) {
      border: 0;
    }
  }
</style>
