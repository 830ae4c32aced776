<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COVERS } from '../../games/covers';
  import Icon from '../../kit/Icon.svelte';
  import tea from '../../kit/tea.svg';
  import { describe, salonName, type Offer } from '../salon.svelte';
  import { t } from '../texts';
  import Language from './Language.svelte';

  interface Props {
    offer?: Offer;
    title?: string;
    children: Snippet;
    /** Buttons that stay in sight however long the rest is. */
    footer?: Snippet;
  }
  /** A sheet of paper under a title, or under a game's name and cover; beside them, where the screen is wide. */
  const { offer, title, children, footer }: Props = $props();
  const Cover = $derived(offer && COVERS[offer.game.id]);
  const heading = $derived(offer ? describe(offer, 'name') : title);
</script>

<svelte:head><title>{heading} · {salonName()}</title></svelte:head>

<main class="paper">
  <div class="cloth">
    <header>
      <a href="/" aria-label={t.home()}><Icon name="back" /></a>
      <h1>{heading}</h1>
      {#if offer}
        <div class="cover" aria-hidden="true"><Cover preset={offer.preset} /></div>
        <p>{describe(offer, 'blurb')}</p>
      {:else}
        <img src={tea} alt="" />
      {/if}
    </header>
  </div>
  <div class="sheet">
    <div class="body stack">{@render children()}</div>
    {#if footer}<div class="buttons foot">{@render footer()}</div>{/if}
  </div>
</main>
<footer><Language /></footer>

<style>
  main {
    width: min(100% - 16px, 520px);
    margin: 8px auto;
    overflow: clip;
  }
  .cloth {
    --focus: var(--brass);
    border-bottom: 3px solid var(--brass);
    background: var(--felt);
    color: var(--ivory);
  }
  header {
    display: flex;
    align-items: center;
  }
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 60px;
    outline-offset: -6px;
  }
  h1 {
    flex: 1;
    overflow-wrap: anywhere;
    font-size: 24px;
  }
  .cover {
    position: relative;
    flex: none;
    width: 34%;
    aspect-ratio: 3 / 2;
    isolation: isolate;
  }
  img {
    width: 38px;
    margin-right: 16px;
  }
  header p {
    display: none;
  }
  .sheet {
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
  }
  .body {
    align-content: start;
    padding: 16px 18px 18px;
  }
  .body > :global(h2) {
    font-size: 21px;
  }
  footer {
    padding: 4px 0 12px;
    text-align: center;
  }
  .body :global(:is(a, button, input, summary)) {
    scroll-margin-bottom: 80px;
  }
  @media (min-width: 660px) {
    main {
      display: grid;
      grid-template-columns: 34% minmax(0, 1fr);
      width: min(100% - 16px, 880px);
      min-height: min(var(--safe-height) - 16px, 440px);
      margin-top: clamp(8px, 10dvh - 36px, 54px);
    }
    .cloth {
      border-right: 3px solid var(--brass);
      border-bottom: 0;
    }
    header {
      position: sticky;
      top: 0;
      flex-wrap: wrap;
      justify-content: center;
      padding: 4px 8px 18px 0;
    }
    h1 {
      flex: 1 0 70%;
      font-size: clamp(24px, 2.4vw, 30px);
    }
    .cover {
      width: 90%;
      margin: 10px 0 10px 8px;
    }
    img {
      width: 110px;
      margin: 48px 0 0 8px;
    }
    header p {
      display: block;
      padding: 0 12px 0 20px;
      text-align: center;
      text-wrap: balance;
    }
    .body {
      padding: 18px 22px;
    }
  }
</style>
