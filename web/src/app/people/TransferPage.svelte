<script lang="ts">
  import type { PersonInfo } from '../../wire';
  import { request } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import { go } from '../route.svelte';
  import { refreshVisit, salon } from '../salon.svelte';
  import SwitchAccountForm from './SwitchAccountForm.svelte';
  import { t } from './texts';

  /** The far end of a guest's carrying link. Only a tap uses it, since chat programs open a link to draw its preview. */
  const { name: link }: { name: string } = $props();

  async function arrive() {
    await request('POST', '/carried', { link });
    await refreshVisit();
    go('/');
  }
</script>

<Fetched answer={request<PersonInfo>('POST', '/links', { link })}>
  {#snippet children({ id, nickname })}
    <Page title={t.carry()}>
      {#if id === salon.visit.me?.id}
        <p>{t.alreadyHere({ name: nickname })}</p>
      {:else}
        <p>{t.carriedHint({ name: nickname })}</p>
        <SwitchAccountForm main button={t.goOnAs({ name: nickname })} action={arrive} />
      {/if}
    </Page>
  {/snippet}
</Fetched>
