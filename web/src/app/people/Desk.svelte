<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Desk, Link, Patron } from '../../wire';
  import { call } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import Fetched from '../parts/Fetched.svelte';
  import Listings from '../parts/Listings.svelte';
  import Page from '../parts/Page.svelte';
  import { salon } from '../salon.svelte';
  import { attempt } from '../toast.svelte';
  import { t } from './texts';

  const ENTRIES = ['open', 'invitation', 'closed'] as const;
  const FLAGS = { muted: t.mute, banned: t.ban, super_user: t.promote };
  let desk = $state.raw<Desk>()!;
  let name = $state('');
  let link = $state<{ title: string; url: string }>();
  let closing = $state('');

  const refresh = async () => (desk = await call<Desk>('GET', `/desk?name=${encodeURIComponent(name)}`));
  const act = (method: string, path: string, body?: object) =>
    attempt(() => call(method, `/desk${path}`, body).then(refresh));
  const issue = (title: string, path: string) =>
    attempt(async () => {
      const issued = await call<Link>('POST', `/desk${path}`);
      link = { title, url: (salon.visit.address ?? location.origin) + issued.path };
    });
  const opened = refresh();
</script>

{#snippet rulings(person: Patron)}
  <div class="rulings">
    {#each Object.entries(FLAGS) as [flag, word] (flag)}
      {const on = $derived(person[flag as keyof typeof FLAGS])}
      <button
        class={['button small', { plain: !on }]}
        onclick={() => act('PATCH', `/people/${person.id}`, { [flag]: !on })}
      >
        {word({ on })}
      </button>
    {/each}
    <button class="button plain small" onclick={() => issue(t.resetLink(), `/people/${person.id}/reset`)}>
      {t.resetLink()}
    </button>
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
    {#if desk.entry === 'invitation'}<button class="button plain" onclick={() => issue(t.invite(), '/invitations')}>
        {t.invite()}
      </button>{/if}

    <hr />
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
        <li class="note">{t.noReports()}</li>
      {/each}
    </ul>

    <hr />
    <h2>{t.tables()}</h2>
    {#if !desk.tables.length}<p class="note">{t.noTables()}</p>{/if}
    <Listings listings={desk.tables}>
      {#snippet action({ code })}<button class="button plain small" onclick={() => (closing = code)}>
          {t.close()}
        </button>{/snippet}
    </Listings>

    <hr />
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
      {:else}
        <li class="note">{t.nobodyFound()}</li>
      {/each}
    </ul>
  </Page>
</Fetched>

{#if link}
  <Dialog title={link.title} onclose={() => (link = undefined)}>
    <p>{t.linkHint()}</p>
    <Copyable label={link.title} value={link.url} />
  </Dialog>
{:else if closing}
  <Confirm
    deed={t.close()}
    warning={t.closeHint()}
    action={() => call('POST', `/desk/tables/${closing}/close`).then(refresh)}
    onclose={() => (closing = '')}
  />
{/if}

<style>
  .rulings {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    width: 100%;
  }
</style>
