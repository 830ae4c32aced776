<script lang="ts">
  import type { EventListing } from '../../wire';
  import { request } from '../api';
  import EventList from './EventList.svelte';
  import { t } from './texts';

  /** For a profile, which stands without it if it cannot be fetched. */
  const { person }: { person: string } = $props();
  const own = (event: EventListing) => ({
    ...event,
    podium: event.podium.filter(({ people }) => people.includes(person)),
  });
</script>

{#await request<EventListing[]>('GET', `/people/${person}/honours`).catch(() => []) then events}
  <EventList title={t.ownHonours()} events={events.map(own)} podiums />
{/await}
