<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Listing } from '../wire';
  import { describe, offerListed } from './salon.svelte';
  import { optionsFor, optionWords } from './setup';
  import { t } from './texts';

  const { listings, action }: { listings: Listing[]; action: Snippet<[Listing]> } = $props();

  function rulesOf(listing: Listing): string {
    const { game, options, chairs, clock } = listing;
    const rules = optionsFor(offerListed(listing), { options, seats: chairs.length })
      .filter((option, index) => !index || options[option.name] !== option.default)
      .map((option) => {
        const { label, word } = optionWords(game, option);
        return `${label}: ${word(options[option.name])}`;
      });
    return [...rules, `${t.clock()}: ${t.seconds({ seconds: clock ?? 0 })}`].join(' · ');
  }
</script>

<ul class="rows">
  {#each listings as listing (listing.code)}
    {const { chairs, started, open_seats } = $derived(listing)}
    <li>
      <div>
        <b>{describe(offerListed(listing), 'name')}</b>
        <span class="state">
          {[started && t.inPlay(), open_seats.length && t.freeChairs({ count: open_seats.length })]
            .filter(Boolean)
            .join(', ')}
        </span>
        <p class="note">{rulesOf(listing)}</p>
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
