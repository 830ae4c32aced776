<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Listing } from '../../wire';
  import { t } from '../texts';
  import { rulesInWords } from './rulesInWords';
  import { tableName } from './tableName';

  const { listings, action }: { listings: Listing[]; action: Snippet<[Listing]> } = $props();
</script>

<ul class="rows">
  {#each listings as listing (listing.code)}
    {const { chairs, started, open_seats } = $derived(listing)}
    <li>
      <div>
        <b>{tableName(listing)}</b>
        <span class="state">
          {t.state({ started, free: open_seats.length })}
        </span>
        <p class="note">{rulesInWords({ ...listing, seats: chairs.length }, listing.any_rules && !started)}</p>
        <p class="note"><bdi>{chairs.flatMap((chair) => chair?.name ?? []).join(', ')}</bdi></p>
      </div>
      {@render action(listing)}
    </li>
  {/each}
</ul>

<style>
  .state {
    color: var(--tea);
    font-size: 14px;
    font-weight: 700;
  }
</style>
