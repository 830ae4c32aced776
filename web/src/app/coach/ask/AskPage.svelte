<script lang="ts">
  import { TABLES } from '../../../games';
  import Fetched from '../../parts/Fetched.svelte';
  import StatusPage from '../../parts/StatusPage.svelte';
  import Page from '../../parts/Page.svelte';
  import { describe, findOffer, type Offer } from '../../salon.svelte';
  import { t as app } from '../../texts';
  import FileReview from './FileReview.svelte';
  import { FORMS } from './forms';
  import Question from './Question.svelte';
  import { t } from './texts';

  /** "Bu elle ne yapılır?": the choice of a game, and then its position or a match file. */
  const { name, offer }: { name?: string; offer?: Offer } = $props();
  const form = $derived(FORMS[name ?? '']);
</script>

{#if name === 'file'}
  <Fetched answer={TABLES.tavla()}>
    {#snippet children(game)}<FileReview {game} />{/snippet}
  </Fetched>
{:else if name && offer && form}
  <Fetched answer={TABLES[offer.game.id]()}>
    {#snippet children(game)}<Question {name} {offer} {form} {game} />{/snippet}
  </Fetched>
{:else if name}
  <StatusPage error="no_positions" />
{:else}
  <Page title={app.ask()}>
    <p>{t.intro()}</p>
    <nav>
      {#each Object.keys(FORMS) as id (id)}
        {const offered = findOffer(id)}
        {#if offered}<a class="button plain" href="/ask/{id}">{describe(offered, 'name')}</a>{/if}
      {/each}
      <a class="button plain" href="/ask/file">{t.file()}</a>
    </nav>
  </Page>
{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: 1fr 1fr;
    grid-auto-rows: 1fr;
    gap: 8px;
  }
  a {
    padding-inline: 6px;
    white-space: normal;
  }
</style>
