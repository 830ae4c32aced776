<script lang="ts">
  import { COVERS } from '../../games/covers';
  import Icon from '../../kit/Icon.svelte';
  import { fetchPart } from '../api';
  import { begunWithBots, clubRulesOf, describe, salon, type Offer } from '../salon.svelte';
  import { t } from '../texts';
  import { attempt } from '../toast.svelte';

  /** A `note` stands in place of the game's blurb. */
  const { offer, note }: { offer: Offer; note?: string } = $props();
  const Cover = $derived(COVERS[offer.game.id]);
  const name = $derived(describe(offer, 'name'));
  const seats = $derived(clubRulesOf(offer)?.seats ?? [...new Set([offer.seats[0], offer.seats.at(-1)])].join('–'));
  const playing = $derived(begunWithBots(offer) ? t.resume() : t.playBots());
  const variants = $derived(note ? 1 : salon.offers.filter(({ game }) => game.id === offer.id).length);
  let busy = $state(false);

  async function play() {
    busy = true;
    await attempt(async () => (await fetchPart(import('../setup/opening'))).playWithBots(offer));
    busy = false;
  }
</script>

<article class="paper">
  <div class="cover" aria-hidden="true"><Cover preset={offer.preset} /></div>
  <h3>{name}</h3>
  {#if variants > 1}<small class="pill">{t.variants({ count: variants })}</small>{/if}
  <p class="note"><b>{t.players({ seats })}.</b> {note || describe(offer, 'blurb')}</p>
  <div class="ways">
    <button aria-label="{playing}: {name}" disabled={busy} onclick={play}><Icon name="play" />{playing}</button>
    <a href="/new/{offer.id}" aria-label="{t.ownTable()}: {name}">{t.ownTable()}</a>
  </div>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    isolation: isolate;
    transition: translate var(--travel) var(--ease);
  }
  @media (hover: hover) {
    article:hover {
      translate: 0 -3px;
    }
  }
  .cover {
    position: relative;
    overflow: hidden;
    aspect-ratio: 3 / 2;
    border-bottom: 3px solid var(--brass);
    background: var(--felt);
    isolation: isolate;
  }
  small {
    position: absolute;
    top: 6px;
    right: 6px;
    padding: 1px 8px;
    background: var(--walnut-deep);
    color: var(--cream);
    font-size: 12px;
  }
  h3 {
    padding: 10px 12px 2px;
    font-size: clamp(18px, 2vw, 23px);
  }
  p {
    flex: 1;
    padding: 0 12px 10px;
    line-height: 1.3;
  }
  b {
    color: var(--tea);
  }
  .ways {
    display: grid;
    grid-template-columns: 3fr 2fr;
    border-top: 1px solid var(--paper-shade);
    font-size: 14px;
    font-weight: 750;
    line-height: 1.1;
  }
  .ways > * {
    display: flex;
    align-items: center;
    justify-content: center;
    min-height: 46px;
    padding: 0 9px;
    outline-offset: -4px;
    text-decoration: none;
  }
  button {
    z-index: 1;
    gap: 2px;
    background: var(--gilt);
    text-align: left;
  }
  button :global(svg) {
    width: 18px;
    margin-left: -3px;
    fill: currentColor;
  }
  button:disabled {
    filter: saturate(0.4);
  }
  a {
    text-align: center;
  }
  /* The rest of the tile is this link's too. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  /* So that the buttons are on the first screen. The table's form has the same words. */
  @media (orientation: landscape) and (max-height: 500px) {
    h3 {
      flex: 1;
      padding-block: 5px;
    }
    p {
      display: none;
    }
  }
</style>
