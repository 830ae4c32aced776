<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import FaceRow from './FaceRow.svelte';
  import type { RackPlay } from './play.svelte';
  import type { Pieces } from './reading';
  import { t } from './words';

  /** Asks before a wild or a playable piece is thrown. */
  const { play, pieces, fined }: { play: RackPlay; pieces: Pieces; fined?: boolean } = $props();
  const cancel = () => (play.doubted = null);
</script>

{#if play.doubted}
  {const held = $derived(play.doubted)}
  <Dialog
    title={(held.piece === pieces.wild ? t.wildWarning : t.playableWarning)({ kind: pieces.kind })}
    onclose={cancel}
  >
    <FaceRow melds={held.piece} {pieces} width="48px" />
    {#if fined}<p>{t.fineWarning()}</p>{/if}
    {#snippet footer()}
      <button class="button plain" onclick={() => play.throw(held)}>{t.throwAnyway()}</button>
      <button class="button" onclick={cancel}>{t.cancel()}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
