<script lang="ts">
  import { when } from '../../i18n';
  import type { EventListing } from '../../wire';
  import { describe, offerOf } from '../salon.svelte';
  import { t } from './texts';

  interface Props {
    title: string;
    events: EventListing[];
    podiums?: boolean;
    /** What to say if there are none. Without it, nothing is shown then. */
    empty?: string;
  }
  const { title, events, podiums, empty }: Props = $props();

  function about(event: EventListing): string {
    const state = event.finished_at ? when(event.finished_at) : t.state({ started: event.started });
    return [describe(offerOf(event), 'name'), t.formatName({ format: event.format }), state].join(' · ');
  }
</script>

{#if events.length || empty}
  <h2>{title}</h2>
  <ul class="rows">
    {#each events as event, index (index)}
      <li>
        <div>
          {#if event.code}<a href="/e/{event.code}"><b>{event.name}</b></a>{:else}<b>{event.name}</b>{/if}
          <p class="note">{about(event)}</p>
          {#each podiums ? event.podium : [] as { place, names }, at (at)}
            <p><span class="medal" data-place={place}>{place}</span> <bdi>{names.join(' & ')}</bdi></p>
          {/each}
        </div>
      </li>
    {:else}
      <li class="note">{empty}</li>
    {/each}
  </ul>
{/if}

<style>
  .medal {
    display: inline-grid;
    place-items: center;
    width: 22px;
    height: 22px;
    margin-top: 3px;
    border-radius: 50%;
    background: #dcae86;
    font-size: 13px;
    font-weight: 750;
  }
  [data-place='1'] {
    background: var(--gilt);
  }
  [data-place='2'] {
    background: #d5d5d0;
  }
</style>
