<script lang="ts">
  import type { PuzzleBoard } from '../../wire';
  import { request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import { describe, findOffer } from '../salon.svelte';
  import { t as app } from '../texts';
  import Solving from './Solving.svelte';
  import { t } from './texts';

  /** Bulmacalar: the choice of a game, or with a `name` its puzzles. */
  const { name }: { name?: string } = $props();
</script>

{#if name}
  <Solving kind={name} />
{:else}
  <Fetched answer={request<PuzzleBoard>('GET', '/puzzles')}>
    {#snippet children({ games, mistakes })}
      <Page title={app.puzzles()}>
        <p>{t.intro()}</p>
        <nav>
          {#each games as standing (standing.game)}
            <a href="/puzzles/{standing.game}">
              <b>{describe(findOffer(standing.game)!, 'name')}</b>
              {t.standing({ ...standing, rating: `${standing.rating}` })}
            </a>
          {/each}
          <svelte:element this={mistakes ? 'a' : 'p'} href={mistakes ? '/puzzles/own' : undefined}>
            <b>{t.own()}</b>
            {t.waiting({ count: mistakes })}
          </svelte:element>
        </nav>
      </Page>
    {/snippet}
  </Fetched>
{/if}

<style>
  nav {
    display: grid;
    gap: 6px;
  }
  nav > * {
    display: grid;
    padding: 7px 12px;
    border: 1px solid var(--paper-shade);
    border-radius: 10px;
    color: var(--ink-soft);
    font-size: 14px;
    text-decoration: none;
  }
  nav > :global(a) {
    background: var(--ivory);
  }
  b {
    color: var(--ink);
    font-size: 17px;
  }
</style>
