<script lang="ts">
  import { COVERS } from '../games';
  import { describe, type Offer } from './salon.svelte';
  import { t } from './texts';

  const { offer }: { offer: Offer } = $props();
  const Cover = $derived(COVERS[offer.game.id]);
  const seats = $derived([...new Set([offer.seats[0], offer.seats.at(-1)])].join('–'));
</script>

<a class="paper" href="/new/{offer.id}">
  <div class="cover" aria-hidden="true"><Cover preset={offer.preset} /></div>
  <h3>{describe(offer, 'name')}</h3>
  <p class="note">{describe(offer, 'blurb')}</p>
  <p class="seats">{t.players({ seats })}</p>
</a>

<style>
  a {
    --focus: var(--brass);
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    text-decoration: none;
    transition: translate var(--travel) var(--ease);
  }
  a:hover {
    translate: 0 -3px;
  }
  .cover {
    position: relative;
    overflow: hidden;
    aspect-ratio: 3 / 2;
    border-bottom: 3px solid var(--brass);
    background: var(--felt);
  }
  h3 {
    padding: 10px 12px 2px;
    font-size: clamp(18px, 2vw, 23px);
  }
  p {
    padding: 0 12px;
    line-height: 1.3;
  }
  .seats {
    margin-top: auto;
    padding-block: 6px 10px;
    color: var(--tea);
    font-size: 13px;
    font-weight: 750;
  }
</style>
