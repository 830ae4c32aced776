<script lang="ts">
  import type { PersonInfo } from '../../wire';
  import { call } from '../api';
  import Fetched from '../parts/Fetched.svelte';
  import Page from '../parts/Page.svelte';
  import { go } from '../route.svelte';
  import { refreshVisit, salon } from '../salon.svelte';
  import Handover from './Handover.svelte';
  import { t } from './texts';

  /** The far end of a guest's carrying link. Only a tap uses it, since chat programs open a link to draw its preview. */
  const { name: link }: { name: string } = $props();

  async function arrive() {
    await call('POST', '/carried', { link });
    await refreshVisit();
    go('/');
  }
</script>

<Fetched answer={call<PersonInfo>('POST', '/links', { link })}>
  {#snippet children({ id, nickname })}
    <Page title={t.carry()}>
      {#if id === salon.visit.me?.id}
        <p>{t.alreadyHere({ name: nickname })}</p>
      {:else}
        <p>{t.carriedHint({ name: nickname })}</p>
        <Handover main button={t.goOnAs({ name: nickname })} action={arrive} />
      {/if}
    </Page>
  {/snippet}
</Fetched>
