<script lang="ts">
  import Switch from '../../kit/Switch.svelte';
  import type { EventBoard } from '../../wire';
  import { inWords, request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import { salon } from '../salon.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import EventList from './EventList.svelte';
  import { t } from './texts';

  const { me } = $derived(salon.visit);
  const allow = (on: boolean) =>
    attempt(() => request('PUT', '/desk/organisers', { organisers: on ? 'members' : 'host' }));
  let allowed = $state<boolean>();
</script>

<Fetched answer={request<EventBoard>('GET', '/events')}>
  {#snippet children({ organisers, own, public: listed, honours })}
    <Page title={app.events()}>
      {#if me?.host || (me?.member && organisers === 'members')}
        <a class="button" href="/organise">{t.organise()}</a>
      {:else if organisers === 'host'}
        <p class="note">{inWords('host_organises')}</p>
      {:else}
        <p class="note">{t.membersOnly()}</p>
        <a class="button plain" href="/account?organise">{t.becomeMember()}</a>
      {/if}
      {#if me?.host}
        <Switch
          label={t.membersMay()}
          bind:on={() => allowed ?? organisers === 'members', (on) => allow((allowed = on))}
        />
      {/if}
      <a class="button plain" href="/daily">{app.daily()}</a>
      <EventList title={t.ownEvents()} events={own} />
      <EventList title={t.publicEvents()} events={listed} />
      <EventList title={t.honours()} events={honours} podiums empty={t.noHonours()} />
    </Page>
  {/snippet}
</Fetched>
