<script lang="ts">
  import Face from './Face.svelte';
  import type { PieceSet } from './reading';

  /** A few pieces on an ıstaka. A dot is a gap. */
  const { rows, pieces }: { rows: string[]; pieces: PieceSet } = $props();
</script>

<div class="rack">
  {#each rows as row (row)}
    <div>
      {#each row.split(' ') as word, index (index)}<span>
          {#if word !== '.'}<Face {word} {pieces} />{/if}
        </span>{/each}
    </div>
  {/each}
</div>

<style>
  .rack {
    position: absolute;
    top: 50%;
    left: 9%;
    width: 82%;
    padding: 2.5% 3% 1%;
    border-radius: 5px;
    background: var(--grain), linear-gradient(#b67a3f, #8a5426);
    box-shadow: 0 3px 6px #0007;
    rotate: -3deg;
    translate: 0 -50%;
  }
  .rack div {
    display: flex;
    gap: 1.5%;
    margin-bottom: 2%;
    border-bottom: 2px solid #4a2812;
  }
  span {
    flex: 1;
  }
</style>
