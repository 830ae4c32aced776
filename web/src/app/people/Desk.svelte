<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { Desk, Link, Patron } from '../../wire';
  import { queryOf, request } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import Copyable from '../parts/Copyable.svelte';
  import Fetched from '../parts/Fetched.svelte';
  import Listings from '../parts/Listings.svelte';
  import Page from '../parts/Page.svelte';
  import { attempt } from '../toast.svelte';
  import { fullLink } from '../parts/links';
  import Pager from './Pager.svelte';
  import { t } from './texts';
  import Upkeep from './Upkeep.svelte';

  const ENTRIES = ['open', 'invitation', 'closed'] as const;
  const FIRST_PAGES = { reports_page: 1, tables_page: 1, people_page: 1 };
  const search = $state({ name: '', sanctioned: false, size: 10, ...FIRST_PAGES });
  let desk = $state.raw<Desk>()!;
  let link = $state<{ title: string; url: string }>();
  let closing = $state('');
  let banning = $state<Patron>();
  let asked = 0;

  /** Answers may overtake each other while the host types. */
  async function refresh() {
    const [turn, found] = [++asked, await request<Desk>('GET', `/desk?${queryOf(search)}`)];
    if (turn === asked) desk = found;
  }

  function look(change: Partial<typeof search>) {
    Object.assign(search, change);
    void attempt(refresh);
  }

  const act = (method: string, path: string, body?: object) => request(method, `/desk${path}`, body).then(refresh);
  const rule = ({ id }: Patron, ruling: Partial<Patron>) => act('PATCH', `/people/${id}`, ruling);
  const issue = (title: string, path: string) =>
    attempt(async () => (link = { title, url: fullLink((await request<Link>('POST', `/desk${path}`)).path) }));
  const nameOf = ({ deleted, nickname }: Patron) => (deleted ? t.deletedAccount() : nickname);
  const opened = refresh();
</script>

{#snippet toggle(on: boolean, word: typeof t.mute, action: () => Promise<unknown>)}
  <button class={['button small', { plain: !on }]} onclick={() => attempt(action)}>{word({ on })}</button>
{/snippet}

{#snippet rulings(person: Patron)}
  {const { id, muted, banned, super_user, host, program, deleted } = $derived(person)}
  <div class="rulings">
    {@render toggle(muted, t.mute, () => rule(person, { muted: !muted }))}
    {#if !host}
      {@render toggle(banned, t.ban, async () => (banned ? rule(person, { banned: false }) : (banning = person)))}
    {/if}
    {#if !deleted && !program}
      {@render toggle(super_user, t.promote, () => rule(person, { super_user: !super_user }))}
      <button class="button plain small" onclick={() => issue(t.resetLink(), `/people/${id}/reset`)}>
        {t.resetLink()}
      </button>
    {/if}
  </div>
{/snippet}

{#snippet named(person: Patron)}
  {#if person.deleted}<b>{nameOf(person)}</b>{:else}<a href="/p/{person.id}">
      <bdi><b>{person.nickname}</b></bdi>
    </a>{/if}
{/snippet}

{#snippet pager(list: keyof Desk['totals'], label: string)}
  <Pager
    {label}
    total={desk.totals[list]}
    size={search.size}
    bind:page={() => search[`${list}_page`], (page) => look({ [`${list}_page`]: page })}
  />
{/snippet}

<Fetched answer={opened}>
  <Page title={t.desk()}>
    <a class="button plain" href="/club">{t.club()}</a>
    <Choice
      label={t.door()}
      values={ENTRIES}
      word={(entry) => t.entry({ entry })}
      bind:value={() => desk.entry, (entry) => attempt(() => act('PUT', '/door', { entry }))}
    />
    {#if desk.entry === 'invitation'}
      <button class="button plain" onclick={() => issue(t.invite(), '/invitations')}>{t.invite()}</button>
    {/if}

    <hr />
    <Upkeep />

    <hr />
    <input
      class="field"
      type="search"
      maxlength="200"
      bind:value={() => search.name, (name) => look({ name, ...FIRST_PAGES })}
      aria-label={t.search()}
      placeholder={t.search()}
    />
    <h2>{t.reports()}</h2>
    <ul class="rows" aria-label={t.reports()}>
      {#each desk.reports as { by, about, reason, said, created_at } (`${about.id} ${by} ${created_at}`)}
        <li>
          <div>
            {@render named(about)} <span class="note">{t.reportedBy({ name: by })}</span>
            <p>{reason}</p>
            {#each said as line, number (number)}<p class="note"><q>{line}</q></p>{/each}
          </div>
          <button
            class="button plain small"
            onclick={() => attempt(() => act('DELETE', `/people/${about.id}/reports`))}
          >
            {t.dismiss()}
          </button>
          {@render rulings(about)}
        </li>
      {:else}
        <li class="note">{search.name ? t.nothingFound() : t.noReports()}</li>
      {/each}
    </ul>
    {@render pager('reports', t.reports())}

    <hr />
    <h2>{t.tables()}</h2>
    {#if !desk.tables.length}<p class="note">{search.name ? t.nothingFound() : t.noTables()}</p>{/if}
    <Listings listings={desk.tables}>
      {#snippet action({ code })}
        <div class="table">
          <a href="/t/{code}" lang="en">{code.slice(0, 4)}-{code.slice(4)}</a>
          <button class="button plain small" onclick={() => (closing = code)}>{t.close()}</button>
        </div>
      {/snippet}
    </Listings>
    {@render pager('tables', t.tables())}

    <hr />
    <h2>{t.people()}</h2>
    <Switch
      label={t.onlySanctioned()}
      bind:on={() => search.sanctioned, (sanctioned) => look({ sanctioned, people_page: 1 })}
    />
    <ul class="rows" aria-label={t.people()}>
      {#each desk.people as person (person.id)}
        <li>
          <div>{@render named(person)}</div>
          {@render rulings(person)}
        </li>
      {:else}
        <li class="note">{t.nothingFound()}</li>
      {/each}
    </ul>
    {@render pager('people', t.people())}
  </Page>
</Fetched>

{#if link}
  <Dialog title={link.title} onclose={() => (link = undefined)}>
    <p>{t.linkHint()}</p>
    <Copyable label={link.title} value={link.url} />
  </Dialog>
{:else if closing}
  <Confirm
    label={t.close()}
    warning={t.closeHint()}
    action={() => act('POST', `/tables/${closing}/close`)}
    onclose={() => (closing = '')}
  />
{:else if banning}
  <Confirm
    label={t.ban({ on: false })}
    warning={t.banHint({ name: nameOf(banning), deleted: banning.deleted })}
    action={() => rule(banning!, { banned: true })}
    onclose={() => (banning = undefined)}
  />
{/if}

<style>
  .rulings {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    width: 100%;
  }
  .table {
    display: grid;
    justify-items: center;
    gap: 4px;
  }
  .table a {
    padding: 2px;
    font-size: 14px;
    text-transform: uppercase;
  }
</style>
