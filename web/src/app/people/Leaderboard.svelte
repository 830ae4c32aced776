<script lang="ts">
  import type { Leader } from '../../wire';
  import { request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import type { Offer } from '../salon.svelte';
  import { t as app } from '../texts';
  import Rating from './Rating.svelte';
  import { t } from './texts';

  const { offer }: { offer: Offer } = $props();
</script>

<Fetched answer={request<Leader[]>('GET', `/leaderboards/${offer.game.id}`)}>
  {#snippet children(leaders)}
    <Page {offer}>
      <h2>{app.leaderboard()}</h2>
      <ol class="rows">
        {#each leaders as { id, nickname, super_user, rating, provisional, matches, wins, points }, place (id)}
          {#if provisional && !leaders[place - 1]?.provisional}<li class="note">{t.unranked()}</li>{/if}
          <li>
            <div class="who">
              <b class={['place', { first: !place && !provisional }]}>{provisional ? '?' : place + 1}</b>
              <div>
                <a href="/p/{id}"><bdi><b>{nickname}</b></bdi></a>
                {#if super_user}<span role="img" aria-label={t.superUser()} title={t.superUser()}>★</span>{/if}
                <p class="note">{t.record({ played: matches, won: wins, points })}</p>
              </div>
            </div>
            <Rating {rating} />
          </li>
        {:else}
          <li class="note">{t.noLeaders()}</li>
        {/each}
      </ol>
      {#snippet footer()}<a class="button" href="/new/{offer.id}">{app.ownTable()}</a>{/snippet}
    </Page>
  {/snippet}
</Fetched>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .place {
    flex: none;
    width: 34px;
    border-radius: 50%;
    background: var(--paper-shade);
    font: 600 17px/34px var(--serif);
    text-align: center;
  }
  .first {
    background: var(--gilt);
  }
</style>
