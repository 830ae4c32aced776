<script lang="ts">
  import type { Component } from 'svelte';
  import { saveSettings, settings } from '../storage/settings.svelte';
  import { wakeSound } from '../kit/sound';
  import Front from './front/Front.svelte';
  import Fetched from './parts/Fetched.svelte';
  import StatusPage from './parts/StatusPage.svelte';
  import Toast from './parts/Toast.svelte';
  import { followLink, route } from './route.svelte';
  import { enterSalon, findOffer, keepInvitation, type Offer } from './salon.svelte';
  import { keepListening, news } from './social/news.svelte';

  /** A page is given the rest of its address, and the game that this names. */
  type Page = Component<{ name: string; part: string; offer: Offer }>;

  const PAGES = new Map<string, () => Promise<{ default: Page | Component<Record<string, never>> }>>([
    ['new', () => import('./setup/NewTable.svelte')],
    ['rules', () => import('./setup/RulesPage.svelte')],
    ['top', () => import('./people/Leaderboard.svelte')],
    ['t', () => import('./table/TablePage.svelte')],
    ['replay', () => import('./replay/ReplayPage.svelte')],
    ['review', () => import('./replay/ReplayPage.svelte')],
    ['account', () => import('./people/Account.svelte')],
    ['reset', () => import('./people/Reset.svelte')],
    ['carry', () => import('./people/TransferPage.svelte')],
    ['p', () => import('./people/Profile.svelte')],
    ['desk', () => import('./people/Desk.svelte')],
    ['club', () => import('./club/ClubPage.svelte')],
    ['claim', () => import('./club/Claim.svelte')],
    ['puzzles', () => import('./puzzles/PuzzlesPage.svelte')],
    ['ask', () => import('./coach/ask/AskPage.svelte')],
    ['events', () => import('./events/EventsPage.svelte')],
    ['daily', () => import('./events/duplicate/DailyPage.svelte')],
    ['organise', () => import('./events/NewEvent.svelte')],
    ['yazboz', () => import('./yazboz/YazbozPage.svelte')],
    ['e', () => import('./events/EventPage.svelte')],
  ]);
  const OF_A_GAME = ['new', 'rules', 'top'];
  const WITH_NO_NAME = ['account', 'ask', 'desk', 'club', 'events', 'daily', 'organise', 'yazboz', 'puzzles'];

  const entered = enterSalon();
  const [, page, name, part] = $derived(route.path.split('/'));
  const offer = $derived(findOffer(name));
  const load = $derived(name || WITH_NO_NAME.includes(page) ? PAGES.get(page) : undefined);

  /** A newcomer's first page does without it. */
  let Alerts = $state.raw<typeof import('./social/Alerts.svelte').default>();

  keepListening();
  $effect(() => {
    if (news.own && !Alerts)
      import('./social/Alerts.svelte').then(
        (loaded) => (Alerts = loaded.default),
        () => {},
      );
  });
  $effect(saveSettings);
  $effect(() => {
    if (page === 'invitation') keepInvitation(name);
  });
  $effect(() => {
    document.documentElement.lang = settings.language;
  });
</script>

<svelte:window onpopstate={() => (route.path = location.pathname)} />
<svelte:document
  onvisibilitychange={() => (news.visible = !document.hidden)}
  onclick={followLink}
  onpointerup={wakeSound}
  onkeydown={wakeSound}
/>

{#if Alerts && news.own}<Alerts own={news.own} />{/if}
<Fetched answer={entered}>
  {#key route.path}
    {#if !page || page === 'invitation'}
      <Front />
    {:else if !load}
      <StatusPage error="not_found" />
    {:else if OF_A_GAME.includes(page) && !offer}
      <StatusPage error="unknown_game" />
    {:else}
      <Fetched answer={load()}>
        {#snippet children(loaded)}
          {const Shown = $derived(loaded.default as Page)}
          <Shown {name} {part} offer={offer!} />
        {/snippet}
      </Fetched>
    {/if}
  {/key}
</Fetched>
<Toast />
