<script lang="ts">
  import { saveSettings, settings } from '../kit/settings.svelte';
  import { wakeSound } from '../kit/sound';
  import { inWords, OFFLINE } from './api';
  import Front from './Front.svelte';
  import NewTable from './NewTable.svelte';
  import Notice from './Notice.svelte';
  import { followLink, route } from './route.svelte';
  import RulesPage from './RulesPage.svelte';
  import { enterSalon, findOffer } from './salon.svelte';
  import TablePage from './TablePage.svelte';
  import { t } from './texts';
  import Toast from './Toast.svelte';

  const entered = enterSalon();
  const [, page, name] = $derived(route.path.split('/'));
  const offer = $derived(findOffer(name));

  $effect(saveSettings);
  $effect(() => {
    document.documentElement.lang = settings.language;
  });
</script>

<svelte:window onpopstate={() => (route.path = location.pathname)} />
<svelte:document onclick={followLink} onpointerup={wakeSound} onkeydown={wakeSound} />

{#await entered}
  <Notice text={t.loading()} />
{:then}
  {#key route.path}
    {#if !page}
      <Front />
    {:else if page === 't'}
      <TablePage code={name} />
    {:else if !offer}
      <Notice text={inWords({ error: 'unknown_game', message: name })} way="home" />
    {:else if page === 'new'}
      <NewTable {offer} />
    {:else}
      <RulesPage {offer} />
    {/if}
  {/key}
{:catch}
  <Notice text={inWords(OFFLINE)} way="retry" />
{/await}
<Toast />
