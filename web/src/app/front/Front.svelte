<script lang="ts">
  import tea from '../../kit/tea.svg';
  import { inWords } from '../api';
  import { device } from '../device.svelte';
  import Language from '../parts/Language.svelte';
  import { go } from '../route.svelte';
  import { byFamily, onFrontPage, salon, salonName } from '../salon.svelte';
  import { t } from '../texts';
  import { addressOf } from './address';
  import ClubTiles from './ClubTiles.svelte';
  import GameTile from './GameTile.svelte';
  import Lobby from './Lobby.svelte';

  const { club } = $derived(salon.visit);
  const families = $derived(byFamily(salon.offers.filter(onFrontPage)));
  /** Why a newcomer would be turned away, said before they try. */
  const door = $derived.by(() => {
    if (salon.visit.me) return '';
    if (salon.visit.entry === 'invitation') return salon.invitation ? t.invited() : inWords('invitation_needed');
    return salon.visit.entry === 'closed' ? inWords('signup_closed') : '';
  });
  let code = $state('');

  function join(event: SubmitEvent) {
    event.preventDefault();
    if (code.trim()) go(addressOf(code));
  }
</script>

<svelte:head><title>{salonName()}</title></svelte:head>

<div class="front">
  <header>
    <a class="account pill clipped" href="/account">{salon.visit.me?.nickname ?? t.signIn()}</a>
    <div class="language"><Language /></div>
    <img src={tea} alt="" />
    <h1 class={{ long: club.name.length > 14 }}>{salonName()}</h1>
    {#if !club.notice}<p>{t.tagline()}</p>{/if}
  </header>
  <main class={{ plain: !club.notice && !club.rules.length }}>
    {#if club.notice}<p class="notice paper">{club.notice}</p>{/if}
    {#if door}<p class="door paper" role="note">{door}</p>{/if}
    <form class="beside" onsubmit={join}>
      <input
        class="field"
        bind:value={code}
        aria-label={t.haveCode()}
        placeholder={t.haveCode()}
        required
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
      />
      <button class="button">{t.join()}</button>
    </form>
    <p class="more">
      <a href="/daily">{t.daily()}</a>
      <a href="/events">{t.events()}</a>
      <a href="/yazboz">{t.realTable()}</a>
      <a href="/puzzles">{t.puzzles()}</a>
      <a href="/ask">{t.ask()}</a>
    </p>
    <Lobby />
    {#if club.rules.length}
      <h2>{t.clubGames()}</h2>
      <ul><ClubTiles /></ul>
    {/if}
    <nav aria-label={t.games()}>
      {#each families as [family] (family)}
        <button class="pill" onclick={() => document.getElementById(family)!.scrollIntoView()}>
          {t.familyInShort({ family })}
        </button>
      {/each}
    </nav>
    {#each families as [family, offers] (family)}
      <h2 id={family}>{t.family({ family })}</h2>
      <ul>
        {#each offers as offer (offer.id)}<li><GameTile {offer} /></li>{/each}
      </ul>
    {/each}
  </main>
  <footer>
    {#if device.install}<button class="button plain" onclick={device.install}>{t.install()}</button>{/if}
    <p>{t.promise()}</p>
    <p>{t.credits()}</p>
  </footer>
</div>

<style>
  .front {
    position: relative;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: var(--safe-height);
    background: radial-gradient(ellipse 70% 380px at 50% 0, #d98c3a44, #0000);
  }
  header {
    padding: 18px 16px 16px;
    text-align: center;
  }
  header img {
    width: clamp(52px, 7vw, 84px);
  }
  h1 {
    color: var(--ivory);
    font-size: clamp(40px, 6vw, 68px);
    letter-spacing: -0.015em;
  }
  .long {
    overflow-wrap: anywhere;
    font-size: clamp(27px, 4vw, 48px);
    text-wrap: balance;
  }
  header p {
    margin-top: 4px;
    color: var(--cream-soft);
    font-size: clamp(15px, 2vw, 19px);
  }
  .language {
    position: absolute;
    top: 12px;
    right: 12px;
  }
  .account {
    position: absolute;
    top: 12px;
    left: 12px;
    max-width: 34vw;
    background: #0005;
    line-height: 28px;
    text-decoration: none;
  }
  main > :global(h2) {
    margin: 26px 2px 10px;
    font-size: clamp(20px, 2.4vw, 26px);
  }
  main {
    width: min(100%, 1120px);
    margin: 0 auto;
    padding: 0 12px;
  }
  .notice {
    border-left: 4px solid var(--brass);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .notice,
  .door {
    max-width: 480px;
    margin: 0 auto 14px;
    padding: 10px 14px;
    text-align: center;
  }
  form {
    width: 270px;
    margin: 0 auto;
  }
  .more {
    display: flex;
    width: min(100%, 620px);
    margin: 10px auto 0;
    font-size: clamp(12px, 3.6vw, 15px);
    line-height: 1.15;
    text-align: center;
  }
  .more a {
    display: grid;
    flex: auto;
    place-items: center;
    min-height: 40px;
    padding: 0 4px;
    color: var(--brass);
    font-weight: 650;
    text-decoration: none;
  }
  .more a + a {
    border-left: 1px solid #edc26833;
  }
  .more a:hover {
    color: var(--ivory);
  }
  nav {
    position: sticky;
    z-index: 2;
    top: calc(var(--alerts, env(safe-area-inset-top)) + 6px);
    display: flex;
    width: fit-content;
    margin: 14px auto -12px;
    border-radius: 99px;
    background: var(--walnut-deep);
    box-shadow:
      0 0 0 1px #edc26866,
      var(--lift);
  }
  nav button {
    min-height: 40px;
    padding: 0 clamp(14px, 2vw, 24px);
    background: none;
    font-size: 15px;
  }
  nav button:hover {
    color: var(--brass);
  }
  h2,
  ul :global(:is(a, button)) {
    scroll-margin-top: 56px;
  }
  .field {
    border-color: #f6ead055;
    background: #0004;
    color: var(--ivory);
  }
  .field::placeholder {
    color: var(--cream-soft);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(150px, 21vw, 230px), 1fr));
    gap: clamp(12px, 2vw, 22px);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  footer button {
    margin-bottom: 16px;
  }
  footer {
    padding: 32px 16px 20px;
    color: var(--cream-soft);
    font-size: 13px;
    text-align: center;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    header {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 10px;
      padding: 10px 10px 8px;
    }
    header img {
      width: 34px;
    }
    h1 {
      font-size: 32px;
    }
    .long {
      max-width: 56vw;
      font-size: 22px;
    }
    header p {
      display: none;
    }
    main {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-content: start;
      gap: 0 16px;
    }
    main > :global(*) {
      grid-column: 1 / -1;
    }
    /* With nothing of a club's between them, the form and the families' links share a row. */
    .plain > form {
      grid-area: 1 / 1;
      margin-right: 0;
    }
    .more {
      margin-top: 2px;
    }
    .more a {
      min-height: 28px;
    }
    nav {
      position: static;
    }
    .plain > nav {
      grid-area: 1 / 2;
      margin: auto auto auto 0;
    }
    main > :global(h2) {
      margin-top: 8px;
    }
    ul {
      margin-bottom: 12px;
    }
  }
</style>
