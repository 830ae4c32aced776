<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import FaceRow from './FaceRow.svelte';
  import type { RackPlay } from './play.svelte';
  import type { PieceSet } from './reading';
  import { t } from './words';

  /** Asks before a throw that would pass up a finish or staged melds, or is of a wild or a playable piece. */
  const { play, pieces, fined }: { play: RackPlay; pieces: PieceSet; fined?: boolean } = $props();
  const cancel = () => (play.doubted = null);
</script>

{#if play.doubted}
  {const held = $derived(play.doubted)}
  {const doubts = $derived(play.doubtsOf(held))}
  <Dialog title={t[`${doubts[0] ?? 'playable'}Warning`]({ kind: pieces.kind })} onclose={cancel}>
    <FaceRow melds={held.piece} {pieces} width="48px" />
    {#if fined && (doubts.includes('wild') || doubts.includes('playable'))}<p>{t.fineWarning()}</p>{/if}
    {#snippet footer()}
      <button class="button plain" onclick={() => play.throw(held)}>{t.throwAnyway()}</button>
      {#if play.finishesWith(held)}
        <button class="button" onclick={() => play.finish(held)}>{t.finish()}</button>
      {:else}
        <button class="button" onclick={cancel}>{t.cancel()}</button>
      {/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
