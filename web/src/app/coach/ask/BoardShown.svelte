<script lang="ts">
  import { Geometry } from '../../../games/boards/tavla/geometry';
  import Picture from '../../../games/boards/tavla/Picture.svelte';
  import Die from '../../../kit/Die.svelte';
  import type { Board } from './board';
  import { t } from './texts';

  /** A tavla position from the asker's side, with its roll and score. */
  const { board }: { board: Board } = $props();
  const { sides, dice, step, scores, target, cube } = $derived(board);
  const geometry = new Geometry({ x: 0, y: 0, width: 300, height: 200 }, true);
</script>

{#snippet numbers(first: number)}
  <div class="numbers" aria-hidden="true">
    {#each { length: 12 }, nth (nth)}
      <small style:left="{(100 * geometry.u(first + nth)) / geometry.length}%">{first + nth}</small>
    {/each}
  </div>
{/snippet}

<div>
  {@render numbers(13)}
  <Picture mine={sides[0]} theirs={sides[1]} />
  {@render numbers(1)}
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
  .numbers {
    position: relative;
    max-width: 360px;
    height: 16px;
    margin: auto;
  }
  small {
    position: absolute;
    color: var(--ink-soft);
    font-size: 11px;
    line-height: 16px;
    translate: -50%;
  }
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
