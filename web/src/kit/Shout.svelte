<script lang="ts">
  import type { Point } from './boxes';

  /** The call of the moment, slapped down on the table: a pişti, a mars. */
  const { at, words, aside }: { at: Point; words: string; aside?: string } = $props();
</script>

<p class="spot" role="status" style:--x={at.x} style:--y={at.y}>
  {words}
  {#if aside}<bdi class="clipped">{aside}</bdi>{/if}
</p>

<style>
  p {
    z-index: 200;
    display: flex;
    align-items: baseline;
    gap: 10px;
    width: max-content;
    max-width: 330px;
    padding: 2px 18px 4px;
    border: 2px solid var(--brass);
    border-radius: 12px;
    animation: slap 260ms 120ms var(--ease) backwards;
    background: var(--tea);
    box-shadow: var(--lift);
    color: var(--ivory);
    font: 600 34px var(--serif);
    pointer-events: none;
    rotate: -6deg;
    white-space: nowrap;
  }
  bdi {
    color: var(--brass);
    font-size: 21px;
  }
  @keyframes slap {
    from {
      opacity: 0;
      scale: 2.6;
    }
  }
</style>
