<script lang="ts">
  import { levels } from '../../kit/texts';
  import type { GameProgress, PlayedMatch } from '../../wire';
  import { request } from '../api';
  import { describe, findOffer } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import CatchUp from './CatchUp.svelte';
  import { t } from './texts';
  import Trend from './Trend.svelte';

  /** How the player is getting on at each of these games, for their own eyes. */
  const { games }: { games: string[] } = $props();
  let game = $derived(games[0]);
  let progress = $state.raw<GameProgress>();

  async function refresh() {
    const [asked, found] = [game, await request<GameProgress>('GET', `/me/progress/${game}`)];
    if (asked === game) progress = found;
  }

  const pointsOf = (matches: PlayedMatch[], valueOf: (match: PlayedMatch) => number | null) =>
    matches.flatMap((match) => {
      const value = valueOf(match);
      return value === null ? [] : { time: match.finished_at, value, path: `/review/${match.code}/${match.number}` };
    });

  $effect(() => {
    progress = undefined;
    void attempt(refresh);
  });
</script>

<h2>{t.progress()}</h2>
{#if games.length > 1}
  <select class="field" aria-label={t.game()} bind:value={game}>
    {#each games as id (id)}<option value={id}>{describe(findOffer(id)!, 'name')}</option>{/each}
  </select>
{/if}
{#if progress}
  {const { matches, people, bots } = $derived(progress)}
  {const losses = $derived(pointsOf(matches, ({ cost, choices }) => (choices ? cost / choices : null)))}
  {const ratings = $derived(pointsOf(matches, ({ rating }) => rating))}
  <div>
    <h3>{t.loss()}</h3>
    <p class="note">{losses.length ? t.lossHint() : t.noReviews()}</p>
  </div>
  {#if losses.length}<Trend label={t.loss()} points={losses} word={(value) => t.lossValue({ value })} fromZero />{/if}
  <CatchUp {matches} onreviewed={refresh} />
  <div>
    <h3>{t.rating()}</h3>
    {#if !ratings.length}<p class="note">{t.noRating()}</p>{/if}
  </div>
  {#if ratings.length}<Trend label={t.rating()} points={ratings} word={(value) => `${Math.round(value)}`} />{/if}
  {#if people.length}
    <h3>{t.people()}</h3>
    <ul class="rows" aria-label={t.people()}>
      {#each people as { id, nickname, ahead, level, behind, together, won_together } (id)}
        <li>
          <div>
            <a href="/p/{id}"><bdi><b>{nickname}</b></bdi></a>
            {#if ahead + level + behind}<p class="note">{t.rivalry({ ahead, level, behind })}</p>{/if}
            {#if together}<p class="note">{t.together({ played: together, won: won_together })}</p>{/if}
          </div>
          {#if ahead + level + behind}<span class="tally" aria-hidden="true">{ahead}–{behind}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
  {#if bots.length}
    <h3>{t.bots()}</h3>
    <ul class="rows" aria-label={t.bots()}>
      {#each bots as { level, played, won } (level)}
        <li>
          <div>
            <b>{levels[level]()}</b>
            <p class="note">{t.record({ played, won })}</p>
          </div>
          <span class="tally" aria-hidden="true">{won}/{played}</span>
        </li>
      {/each}
    </ul>
  {/if}
{/if}

<style>
  h3 {
    font-size: 17px;
  }
  .tally {
    font: 600 22px/1.1 var(--serif);
  }
</style>
