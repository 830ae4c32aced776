<script lang="ts">
  import { signed } from '../../i18n';
  import type { Leader } from '../../wire';
  import { call } from '../api';
  import Fetched from '../Fetched.svelte';
  import Page from '../Page.svelte';
  import { findOffer } from '../salon.svelte';
  import { t as app } from '../texts';
  import { t } from './texts';

  const { name: game }: { name: string } = $props();
</script>

<Fetched answer={call<Leader[]>('GET', `/leaderboards/${game}`)}>
  {#snippet children(leaders)}
    <Page offer={findOffer(game)}>
      <h2>{app.leaderboard()}</h2>
      <ol class="rows">
        {#each leaders as { id, nickname, super_user, rating, matches, wins, points }, place (id)}
          <li>
            <div>
              {place + 1}. <a href="/p/{id}"><bdi><b>{nickname}</b></bdi></a>
              {#if super_user}<span title={t.superUser()}>★</span>{/if}
              <p class="note">{t.record({ played: matches, won: wins })} · {t.points({ points: signed(points) })}</p>
            </div>
            <b class="rating" title={t.rating()}>{rating}</b>
          </li>
        {:else}
          <li class="note">{t.noLeaders()}</li>
        {/each}
      </ol>
      <a class="button" href="/new/{game}">{app.play()}</a>
    </Page>
  {/snippet}
</Fetched>

<style>
  .rating {
    font: 600 22px var(--serif);
  }
</style>
