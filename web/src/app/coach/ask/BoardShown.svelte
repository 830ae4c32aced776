<script lang="ts">
  import Picture from '../../../games/boards/tavla/Picture.svelte';
  import Die from '../../../kit/Die.svelte';
  import type { Board } from './board';
  import { t } from './texts';

  /** A tavla position from the asker's side, with its roll and score. */
  const { board }: { board: Board } = $props();
  const { sides, dice, step, scores, target, cube } = $derived(board);
</script>

<div>
  <Picture mine={sides[0]} theirs={sides[1]} />
  <p class="note">
    {#if step === 'move'}
      {#each dice as face, nth (nth)}<span><Die {face} /></span>{/each}
    {:else}
      <b>{t.step({ step })}</b>
    {/if}
    {t.standing({ mine: scores[0], theirs: scores[1], target, cube })}
  </p>
</div>

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    margin-top: 6px;
  }
  span {
    display: flex;
    flex: none;
    width: 28px;
  }
</style>
