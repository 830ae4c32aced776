<script lang="ts">
  import type { Listing, Problem } from '../../wire';
  import { fetchPart } from '../api';
  import { refreshVisit, salon } from '../salon.svelte';
  import { news } from '../social/news.svelte';
  import { connect } from '../socket';
  import { t } from '../texts';
  import { attempt } from '../toast.svelte';
  import PeopleHere from './PeopleHere.svelte';

  let listed = $state.raw<Listing[]>();
  const own = $derived(salon.visit.tables);
  const others = $derived(listed?.filter(({ code }) => !own.some((table) => table.code === code)) ?? []);

  const isSought = ({ self_starting, started, open_seats }: Listing) =>
    self_starting && !started && open_seats.length > 0;
  /** It changes when the player's own list does, and not with every move. */
  const seating = $derived(
    news.own?.tables.map(({ table, over }) => [table.code, table.started, table.open_seats, over]).join() ?? '',
  );

  /** It words every game's house rules, which a front page with no table on it does without. */
  let Listings = $state.raw<typeof import('../parts/Listings.svelte').default>();

  $effect(() => {
    if (Listings || !(own.length || others.length)) return;
    void attempt(async () => (Listings = (await fetchPart(import('../parts/Listings.svelte'))).default));
  });
  $effect(() => {
    void seating;
    void attempt(refreshVisit);
  });
  $effect(() => {
    const socket = connect('/lobby/live');
    socket.onmessage = ({ data }) => {
      const message: Listing[] | Problem = JSON.parse(data);
      if (!('error' in message)) listed = message;
    };
    return () => socket.close();
  });
</script>

{#snippet tables(title: string, listings: Listing[], word: (listing: Listing) => string)}
  {#if Listings && listings.length}
    <h2>{title}</h2>
    <section class="paper" aria-label={title}>
      <Listings {listings}>
        {#snippet action(listing)}<a class="button small" href="/t/{listing.code}">{word(listing)}</a>{/snippet}
      </Listings>
    </section>
  {/if}
{/snippet}

<PeopleHere />
{@render tables(t.ownTables(), own, () => t.goBack())}
{@render tables(t.seekers(), others.filter(isSought), () => t.join())}
{@render tables(
  t.openTables(),
  others.filter((each) => !isSought(each)),
  ({ open_seats }) => (open_seats.length ? t.join() : t.watch()),
)}

<style>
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
