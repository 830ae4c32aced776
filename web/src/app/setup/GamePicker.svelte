<script lang="ts">
  import { COVERS } from '../../games/covers';
  import { byFamily, describe, findOffer, type Offer } from '../salon.svelte';
  import { t as app } from '../texts';
  import { t } from './texts';

  const { offers, offer, pick }: { offers: Offer[]; offer: Offer; pick: (offer: Offer) => void } = $props();
  const Cover = $derived(COVERS[offer.game.id]);
</script>

<div class="picker">
  <div class="cover" aria-hidden="true"><Cover preset={offer.preset} /></div>
  <div>
    <select class="field" aria-label={t.game()} bind:value={() => offer.id, (id) => pick(findOffer(id)!)}>
      {#each byFamily(offers) as [family, members] (family)}
        <optgroup label={app.family({ family })}>
          {#each members as member (member.id)}<option value={member.id}>{describe(member, 'name')}</option>{/each}
        </optgroup>
      {/each}
    </select>
    <p class="note">{describe(offer, 'blurb')}</p>
  </div>
</div>

<style>
  .picker {
    display: grid;
    grid-template-columns: 36% minmax(0, 1fr);
    align-items: start;
    gap: 10px;
  }
  .cover {
    position: relative;
    overflow: hidden;
    aspect-ratio: 3 / 2;
    border-radius: 10px;
    background: var(--felt);
    isolation: isolate;
  }
  select {
    margin-bottom: 4px;
    font-weight: 700;
  }
</style>
