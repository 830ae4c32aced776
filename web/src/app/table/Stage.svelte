<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Stage } from '../../kit/table';

  interface Props {
    children: Snippet<[Stage]>;
    /** How far down the screen something lies over it. The stage shrinks away from that, with nothing laid out anew. */
    covered?: number;
    /** Lies along the top of the cloth, and the stage shrinks away from it likewise. */
    note?: Snippet;
    /** With a rim of brass, for the player's turn. */
    lit?: boolean;
  }
  const { children, covered = 0, note, lit }: Props = $props();
  let cloth = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);
  let noteHeight = $state(0);

  const wide = $derived(width > height);
  /** Shrunk until the smallest layout fits, or enlarged until a roomy one just does. */
  const scale = $derived.by(() => {
    const fit = (least: [number, number]) => Math.min(width / least[0], height / least[1]);
    return wide ? Math.min(fit([690, 350]), Math.max(1, fit([880, 540]))) : fit([360, 560]);
  });
  const stage = $derived({ width: width / scale, height: height / scale, wide });
  const lost = $derived(height && Math.max(noteHeight, covered - (cloth?.offsetTop ?? 0)) / height);
</script>

<div class="cloth" bind:this={cloth} bind:clientWidth={width} bind:clientHeight={height}>
  {#if lit}<div class="rim"></div>{/if}
  <div class="top" bind:offsetHeight={noteHeight}>{@render note?.()}</div>
  {#if width && height}
    <div
      data-stage
      style:width="{stage.width}px"
      style:height="{stage.height}px"
      style:scale
      style:transform="translate({lost * 50}%, {lost * 100}%) scale({1 - lost})"
    >
      {@render children(stage)}
    </div>
  {/if}
</div>

<style>
  .cloth {
    position: relative;
    overflow: clip;
  }
  /* The felt is slow to paint, so it has a layer of its own, which no move disturbs. */
  .cloth::before {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--felt);
    box-shadow:
      inset 0 0 0 1px #0006,
      inset 0 0 40px #0005;
    content: '';
    will-change: transform;
  }
  .rim {
    position: absolute;
    inset: 0;
    border: 4px solid var(--brass);
    border-radius: inherit;
  }
  .top {
    position: relative;
  }
  [data-stage] {
    position: absolute;
    top: 0;
    transform-origin: 0 0;
    transition: transform var(--travel) var(--ease);
  }
  @media (min-width: 800px) and (min-height: 600px) {
    .cloth {
      margin: 0 22px 22px;
      border-radius: 44px;
      outline: 2px solid #edc26855;
    }
  }
</style>
