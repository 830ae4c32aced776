<script lang="ts">
  import FaceRow from '../../../games/melds/FaceRow.svelte';
  import { wordsOf, type Form, type Parts } from './forms';
  import { drawnAs, packOf, piecesIn } from './pieces';
  import { t } from './texts';

  /** The hand that was asked about, by suits, with what else the usta was told. */
  const { form, parts }: { form: Form; parts: Parts } = $props();
  const pieces = $derived(drawnAs(form, parts));
  const hand = $derived(piecesIn(form, parts.hand));
  const suits = $derived(packOf(form).map((suit) => suit.flatMap((piece) => hand.filter((each) => each === piece))));
</script>

<div class="cloth">
  <FaceRow {pieces} melds={suits.flatMap((suit) => suit.join(' ') || []).join(' | ')} width="34px" />
  {#each ['indicator', 'thrown'] as const as part (part)}
    {#if parts[part]}
      <div class="part">
        {t[part]()}
        <FaceRow {pieces} melds={piecesIn(form, parts[part]).join(' | ')} width="24px" centred={false} />
      </div>
    {/if}
  {/each}
  {#if form.bids}
    <p class="part">
      {wordsOf(parts.bids)
        .map((bid) => t.bid({ bid }))
        .join(' · ') || t.noBids()}
    </p>
  {/if}
</div>

<style>
  .cloth {
    display: grid;
    gap: 8px;
    padding: 10px 6px;
    border-radius: 8px;
    background: var(--felt);
    color: var(--cream);
  }
  .part {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    font-size: 14px;
  }
</style>
