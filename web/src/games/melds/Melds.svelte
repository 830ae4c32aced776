<script lang="ts">
  import { piecesOf } from './advice';
  import Face from './Face.svelte';

  /** Small enough to stand in a line of words. */
  const { melds }: { melds: string } = $props();
</script>

{#each melds.split(' | ') as meld, index (index)}
  <span class="meld">
    {#each meld.split(' ') as word, place (place)}<span><Face {word} pieces={piecesOf(word)} square /></span>{/each}
  </span>
{/each}

<style>
  .meld {
    display: inline-flex;
    gap: 1px;
    margin: 1px 0 1px 7px;
    vertical-align: middle;
  }
  .meld > span {
    width: 1.3em;
  }
</style>
