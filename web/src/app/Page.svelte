<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COVERS } from '../games';
  import Icon from '../kit/Icon.svelte';
  import { describe, type Offer } from './salon.svelte';
  import { t } from './texts';

  /** A sheet of paper under a title, or under a game's name and cover. */
  const { offer, title, children }: { offer?: Offer; title?: string; children: Snippet } = $props();
  const Cover = $derived(offer && COVERS[offer.game.id]);
  const heading = $derived(offer ? describe(offer, 'name') : title);
</script>

<svelte:head><title>{heading} · Kahvehane</title></svelte:head>

<main class="paper">
  <header>
    <a href="/" aria-label={t.home()}><Icon name="back" /></a>
    <h1>{heading}</h1>
    {#if offer}<div class="cover" aria-hidden="true"><Cover preset={offer.preset} /></div>{/if}
  </header>
  <div class="body stack">{@render children()}</div>
</main>

<style>
  main {
    width: min(100% - 16px, 520px);
    margin: clamp(8px, 4vw - 8px, 40px) auto;
  }
  header {
    --focus: var(--brass);
    display: flex;
    align-items: center;
    overflow: hidden;
    border-bottom: 3px solid var(--brass);
    border-radius: 14px 14px 0 0;
    background: var(--felt);
    color: var(--ivory);
  }
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 60px;
  }
  h1 {
    flex: 1;
    overflow-wrap: anywhere;
    font-size: clamp(22px, 6vw, 30px);
  }
  .cover {
    position: relative;
    flex: none;
    width: 34%;
    aspect-ratio: 3 / 2;
  }
  .body {
    padding: 16px 18px 18px;
  }
</style>
