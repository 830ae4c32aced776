<script lang="ts">
  import { signed, when } from '../../i18n';
  import type { Profile } from '../../wire';
  import { request } from '../api';
  import Honours from '../events/Honours.svelte';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import Progress from '../progress/Progress.svelte';
  import { describe, findOffer, salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import Rating from './Rating.svelte';
  import { t } from './texts';

  const { name: id }: { name: string } = $props();
  const gameName = (game: string) => describe(findOffer(game)!, 'name');

  function about({ finished_at, counted, rating_change, points }: Profile['matches'][number]): string {
    const changes = [
      `${signed(rating_change, true)} ${t.rating()}`,
      points && t.points({ points: signed(points, true) }),
    ];
    return [when(finished_at), ...(counted ? changes : [])].filter(Boolean).join(' · ');
  }
</script>

<Fetched answer={request<Profile>('GET', `/people/${id}`)}>
  {#snippet children({ person, games, matches })}
    <Page title={person.nickname}>
      <p class="note">
        {[t.role({ member: person.member }), person.host && t.host(), person.super_user && `★ ${t.superUser()}`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <ul class="rows">
        {#each games as { game, played, won, counted } (game)}
          <li>
            <div>
              <a href="/top/{game}"><b>{gameName(game)}</b></a>
              <p class="note">{t.record({ played, won, points: counted?.points ?? 0 })}</p>
              {#if counted?.provisional}<p class="note">{t.notRankedYet()}</p>{/if}
            </div>
            {#if counted}<Rating rating={counted.rating} />{/if}
          </li>
        {/each}
      </ul>
      {#if games.length && person.id === salon.visit.me?.id}<Progress games={games.map(({ game }) => game)} />{/if}
      <Honours person={person.id} />
      <h2>{t.pastMatches()}</h2>
      <ul class="rows">
        {#each matches as match, index (index)}
          <li>
            <div>
              <b>{gameName(match.game)}</b> · {t.place({ place: match.place })}
              <p class="note">
                {about(match)}
              </p>
            </div>
            {#if match.code}<a class="button plain small" href="/replay/{match.code}/{match.number}">
                {app.replay()}
              </a>{/if}
          </li>
        {:else}
          <li class="note">{t.noMatches()}</li>
        {/each}
      </ul>
    </Page>
  {/snippet}
</Fetched>
