<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Desk, Link, Patron } from '../../wire';
  import { call } from '../api';
  import Fetched from '../Fetched.svelte';
  import Listings from '../Listings.svelte';
  import Page from '../Page.svelte';
  import { salon } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import { t } from './texts';

  const ENTRIES = ['open', 'invitation', 'closed'] as const;
  const FLAGS = { muted: t.muted, banned: t.banned, super_user: t.superUser };
  let desk = $state.raw<Desk>()!;
  let name = $state('');
  let link = $state('');
  let closing = $state('');

  const refresh = async () => (desk = await call<Desk>('GET', `/desk?name=${encodeURIComponent(name)}`));
  const act = (method: string, path: string, body?: object) =>
    attempt(() => call(method, `/desk${path}`, body).then(refresh));
  const issue = (path: string) =>
    attempt(
      async () => (link = (salon.visit.address ?? location.origin) + (await call<Link>('POST', `/desk${path}`)).path),
    );
  const opened = refresh();
</script>

{#snippet rulings(person: Patron)}
  <div class="rulings">
    {#each Object.entries(FLAGS) as [flag, word] (flag)}
      {const on = $derived(person[flag as keyof typeof FLAGS])}
      <button
        class={['button small', { plain: !on }]}
        aria-pressed={on}
        onclick={() => act('PATCH', `/people/${person.id}`, { [flag]: !on })}
      >
        {word()}
      </button>
    {/each}
    <button class="button plain small" onclick={() => issue(`/people/${person.id}/reset`)}>{t.resetLink()}</button>
  </div>
{/snippet}

<Fetched answer={opened}>
  <Page title={t.desk()}>
    <Choice
      label={t.door()}
      values={ENTRIES}
      word={(entry) => t.entry({ entry })}
      bind:value={() => desk.entry, (entry) => act('PUT', '/door', { entry })}
    />
    {#if desk.entry === 'invitation'}<button class="button plain" onclick={() => issue('/invitations')}>
        {t.invite()}
      </button>{/if}

    <h2>{t.reports()}</h2>
    <ul class="rows" aria-label={t.reports()}>
      {#each desk.reports as { by, about, reason, said }, index (index)}
        <li>
          <div>
            <bdi><b>{about.nickname}</b></bdi> <span class="note">{t.reportedBy({ name: by })}</span>
            <p>{reason}</p>
            {#each said as line, number (number)}<p class="note"><q>{line}</q></p>{/each}
          </div>
          <button class="button plain small" onclick={() => act('DELETE', `/people/${about.id}/reports`)}>
            {t.dismiss()}
          </button>
          {@render rulings(about)}
        </li>
      {:else}
        <li class="note">{t.none()}</li>
      {/each}
    </ul>

    <h2>{t.tables()}</h2>
    {#if !desk.tables.length}<p class="note">{t.none()}</p>{/if}
    <Listings listings={desk.tables}>
      {#snippet action({ code })}<button class="button plain small" onclick={() => (closing = code)}>
          {t.close()}
        </button>{/snippet}
    </Listings>

    <h2>{t.people()}</h2>
    <input
      class="field"
      type="search"
      bind:value={name}
      oninput={() => attempt(refresh)}
      aria-label={t.search()}
      placeholder={t.search()}
    />
    <ul class="rows" aria-label={t.people()}>
      {#each desk.people as person (person.id)}
        <li><a href="/p/{person.id}"><bdi><b>{person.nickname}</b></bdi></a>{@render rulings(person)}</li>
      {/each}
    </ul>
  </Page>
</Fetched>

{#if link}
  <Dialog title={t.linkHint()} onclose={() => (link = '')}>
    <input
      class="field"
      readonly
      value={link}
      aria-label={t.linkHint()}
      onfocus={(event) => event.currentTarget.select()}
    />
  </Dialog>
{:else if closing}
  <Dialog title={t.close()} onclose={() => (closing = '')}>
    <p>{t.closeHint()}</p>
    <button class="button" onclick={() => act('POST', `/tables/${closing}/close`).then(() => (closing = ''))}>
      {t.close()}
    </button>
  </Dialog>
{/if}

<style>
  .rulings {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    width: 100%;
  }
</style>
