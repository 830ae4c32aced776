<script lang="ts">
  import Page from '../parts/Page.svelte';
  import Rules from '../parts/Rules.svelte';
  import type { Offer } from '../salon.svelte';
  import { t } from '../texts';

  const { offer }: { offer: Offer } = $props();
</script>

<Page {offer}>
  <h2>{t.howToPlay()}</h2>
  <Rules game={offer.game.id} seats={offer.usualSeats} options={offer.options} />
  {#snippet footer()}<a class="button" href="/new/{offer.id}">{t.ownTable()}</a>{/snippet}
</Page>
