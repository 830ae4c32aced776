<script lang="ts">
  import type { Component } from 'svelte';
  import { saveSettings, settings } from '../kit/settings.svelte';
  import { wakeSound } from '../kit/sound';
  import { inWords, OFFLINE } from './api';
  import Front from './Front.svelte';
  import Notice from './Notice.svelte';
  import { followLink, route } from './route.svelte';
  import { enterSalon, findOffer, salon } from './salon.svelte';
  import { t } from './texts';
  import Toast from './Toast.svelte';

  type Page = Component<{ name: string; part: string }>;

  /** These load on demand. Each is given the rest of its address. */
  const PAGES: Record<string, () => Promise<{ default: Page | Component<Record<string, never>> }>> = {
    t: () => import('./TablePage.svelte'),
    replay: () => import('./replay/ReplayPage.svelte'),
    review: () => import('./replay/ReplayPage.svelte'),
    account: () => import('./people/Account.svelte'),
    reset: () => import('./people/Reset.svelte'),
    p: () => import('./people/Profile.svelte'),
    top: () => import('./people/Leaderboard.svelte'),
    desk: () => import('./people/Desk.svelte'),
  };

  const entered = enterSalon();
  const [, page, name, part] = $derived(route.path.split('/'));
  const offer = $derived(findOffer(name));

  $effect(saveSettings);
  $effect(() => {
    if (page === 'invitation') salon.invitation = name;
  });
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
    {#if !page || page === 'invitation'}
      <Front />
    {:else if page in PAGES}
      {#await PAGES[page]()}
        <Notice text={t.loading()} />
      {:then loaded}
        {const Shown = loaded.default as Page}
        <Shown {name} {part} />
      {:catch}
        <Notice text={inWords(OFFLINE)} way="retry" />
      {/await}
    {:else if !offer}
      <Notice text={inWords({ error: 'unknown_game', message: name })} way="home" />
    {:else}
      {#await page === 'new' ? import('./NewTable.svelte') : import('./RulesPage.svelte')}
        <Notice text={t.loading()} />
      {:then loaded}
        <loaded.default {offer} />
      {:catch}
        <Notice text={inWords(OFFLINE)} way="retry" />
      {/await}
    {/if}
  {/key}
{:catch error}
  <Notice text={inWords(error.problem ?? OFFLINE)} way="retry" />
{/await}
<Toast />
