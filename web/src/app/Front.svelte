<script lang="ts">
  import { settings } from '../kit/settings.svelte';
  import tea from '../kit/tea.svg';
  import { device } from './device.svelte';
  import GameTile from './GameTile.svelte';
  import Lobby from './Lobby.svelte';
  import { go } from './route.svelte';
  import { onFrontPage, salon } from './salon.svelte';
  import { t } from './texts';

  const offers = $derived(salon.offers.filter(onFrontPage));
  const families = $derived([...new Set(offers.map(({ game }) => game.family))]);
  let code = $state('');

  /** A whole link may be pasted in place of the code. */
  function join(event: SubmitEvent) {
    event.preventDefault();
    const typed = code.trim().split('/').findLast(Boolean);
    if (typed) go(`/t/${encodeURIComponent(typed)}`);
  }
</script>

<svelte:head><title>Kahvehane</title></svelte:head>

<div class="front">
  <header>
    <button
      class="language pill"
      lang={settings.language === 'tr' ? 'en' : 'tr'}
      onclick={() => (settings.language = settings.language === 'tr' ? 'en' : 'tr')}
    >
      {settings.language === 'tr' ? 'English' : 'Türkçe'}
    </button>
    <a class="account pill clipped" href="/account">{salon.visit.me?.nickname ?? t.signIn()}</a>
    <img src={tea} alt="" />
    <h1>Kahvehane</h1>
    <p>{t.tagline()}</p>
  </header>
  <main>
    <div class="ways">
      <form onsubmit={join}>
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
    </div>
    <Lobby />
    {#each families as family (family)}
      <h2>{t.family({ family })}</h2>
      <ul>
        {#each offers.filter(({ game }) => game.family === family) as offer (offer.id)}<li>
            <GameTile {offer} />
          </li>{/each}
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
    display: grid;
    grid-template-rows: auto 1fr auto;
    min-height: 100dvh;
    background: radial-gradient(ellipse 70% 380px at 50% 0, #d98c3a44, #0000);
  }
  header {
    padding: 26px 16px 20px;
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
  header p {
    margin-top: 4px;
    color: var(--cream-soft);
    font-size: clamp(15px, 2vw, 19px);
  }
  .language {
    position: absolute;
    top: 12px;
    right: 12px;
    min-height: 36px;
    background: #0005;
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
  main :global(> h2) {
    margin: 26px 2px 10px;
    font-size: clamp(20px, 2.4vw, 26px);
  }
  main {
    width: min(100%, 1120px);
    margin: 0 auto;
    padding: 0 12px;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;
  }
  form {
    display: flex;
    gap: 8px;
    width: 270px;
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
</style>
