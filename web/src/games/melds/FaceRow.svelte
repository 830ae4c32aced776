<script lang="ts">
  import Face from './Face.svelte';
  import type { PieceSet } from './reading';

  interface Props {
    /** Words parted by spaces, and groups by bars. An arrow is shown as it is. */
    melds: string;
    pieces: PieceSet;
    width?: string;
    centred?: boolean;
    square?: boolean;
  }
  const { melds, pieces, width = '32px', centred = true, square }: Props = $props();
</script>

<div class={['melds', { centred }]}>
  {#each melds.split(' | ') as meld, index (index)}
    <div>
      {#each meld.split(' ') as word, place (place)}
        {#if word === '→'}<b>→</b>{:else}<span style:width><Face {word} {pieces} {square} /></span>{/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 1px;
  }
  .melds {
    gap: 6px 10px;
  }
  b {
    margin: 0 5px;
  }
  .centred {
    justify-content: center;
  }
</style>
