<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Listing } from '../../wire';
  import { describe, offerListed } from '../salon.svelte';
  import { optionsFor, optionWords } from '../setup/draft';
  import { t } from '../texts';

  const { listings, action }: { listings: Listing[]; action: Snippet<[Listing]> } = $props();

  function rulesOf(listing: Listing): string {
    const { game, options, chairs, clock } = listing;
    const rules = (listing.any_rules ? [] : optionsFor(offerListed(listing), { options, seats: chairs.length }))
      .filter((option, index) => !index || options[option.name] !== option.default)
      .map((option) => {
        const { lead, word } = optionWords(game, option);
        return `${lead} ${word(options[option.name])}`;
      });
    if (listing.any_rules) rules.push(t.anyRules());
    if (listing.pace === 'instant') rules.push(t.quickTable());
    if (clock) rules.push(`${t.clock()}: ${t.seconds({ seconds: clock })}`);
    return rules.join(' · ');
  }
</script>

<ul class="rows">
  {#each listings as listing (listing.code)}
    {const { chairs, started, open_seats } = $derived(listing)}
    <li>
      <div>
        <b>{describe(offerListed(listing), 'name')}</b>
        <span class="state">
          {t.state({ started, free: open_seats.length })}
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
