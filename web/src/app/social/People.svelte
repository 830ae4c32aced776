<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Acquaintance } from '../../wire';
  import { t as app } from '../texts';
  import { news, showsPeople } from './news.svelte';
  import { t } from './texts';

  /** Recent partners and whoever is here, each with something to do about them. */
  const { action }: { action: Snippet<[Acquaintance]> } = $props();
  const { partners, here } = $derived(news.people ?? { partners: [], here: [] });
</script>

{#snippet list(title: string, people: Acquaintance[])}
  {#if people.length}
    <section>
      <h3>{title}</h3>
      <ul class="rows">
        {#each people as person (person.id)}
          <li>
            <div>
              <b><bdi>{person.nickname}</bdi></b>
              {#if people === partners}<span class={['note', { here: person.here }]}>
                  {t.isHere({ here: person.here })}
                </span>{/if}
            </div>
            {@render action(person)}
          </li>
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<div class="stack" {@attach showsPeople}>
  {@render list(t.partners(), partners)}
  {@render list(t.hereNow(), here)}
  {#if !partners.length && !here.length}<p class="note">{news.people ? t.nobody() : app.loading()}</p>{/if}
</div>

<style>
  h3 {
    color: var(--ink-soft);
    font-size: 16px;
  }
  .here {
    color: var(--baize);
    font-weight: 700;
  }
</style>
