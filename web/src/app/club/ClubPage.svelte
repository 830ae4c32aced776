<script lang="ts">
  import type { ClubDesk } from '../../wire';
  import { request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import { t as people } from '../people/texts';
  import { t as app } from '../texts';
  import ClubGames from './ClubGames.svelte';
  import ClubLink from './ClubLink.svelte';
  import ListImport from './ListImport.svelte';
  import Members from './Members.svelte';
  import NameAndNotice from './NameAndNotice.svelte';
  import { t } from './texts';

  let desk = $state.raw<ClubDesk>()!;

  const refresh = async () => void (desk = await request<ClubDesk>('GET', '/desk/members'));
  const opened = refresh();
</script>

<Fetched answer={opened}>
  <Page title={people.club()}>
    <NameAndNotice />
    <hr />
    <h2>{app.clubRules()}</h2>
    <ClubGames />
    <hr />
    <h2>{t.link()}</h2>
    <ClubLink bind:desk />
    <hr />
    <h2>{t.members()}</h2>
    <p class="note">{t.membersHint()}</p>
    <ListImport onadded={refresh} />
    {#if desk.members.length}<Members bind:desk />{/if}
  </Page>
</Fetched>
