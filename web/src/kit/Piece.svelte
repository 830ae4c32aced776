<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import { gripped, type Grip } from './drag';
  import type { Piece } from './pieces';
  import type { Point } from './table';

  const { piece, children }: { piece: Piece; children: Snippet } = $props();

  let dragged = $state<Point | null>(null);

  const grip: Grip = {
    tap: (exact) => piece.tap?.(exact),
    drag(_, by) {
      if (!dragged) piece.hold?.(true);
      dragged = piece.drop ? by : null;
    },
    drop(at) {
      dragged = null;
      piece.hold?.(false);
      if (at) piece.drop?.(at);
    },
  };

  const arrive: (node: Element) => TransitionConfig = () => {
    const { from, x, y, delay } = piece;
    if (!from || prefersReducedMotion.current) return { duration: 0 };
    const css = (t: number, u: number) =>
      `margin: ${(from.y - y) * u ** 2}px 0 0 ${(from.x - x) * u ** 2}px; scale: ${1 - u ** 2 / 2}; opacity: ${t * 5}`;
    return { duration: 260, delay, css };
  };
</script>

<div
  class={['piece', piece.look, { dragged, gone: piece.gone, advised: piece.advised }]}
  aria-hidden={piece.gone || (!piece.face && !piece.tap)}
  style:width="{piece.width}px"
  style:z-index={dragged ? 300 : piece.z}
  style:translate="calc({piece.x + (dragged?.x ?? 0)}px - 50%) calc({piece.y + (dragged?.y ?? 0)}px - 50%)"
  style:rotate="{dragged ? 0 : (piece.angle ?? 0)}deg"
  in:arrive|global
>
  {#if piece.tap}
    <button
      data-piece={piece.face}
      aria-disabled={piece.look === 'dimmed'}
      aria-pressed={piece.look === 'chosen'}
      {@attach gripped(() => grip)}
    >
      {#if piece.label}
        <div role="img" aria-label={piece.label}>{@render children()}</div>
      {:else}
        {@render children()}
      {/if}
    </button>
  {:else}
    {@render children()}
  {/if}
</div>

<style>
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 8% / 5.7%;
    pointer-events: none;
    transition:
      translate var(--travel) var(--ease),
      rotate var(--travel) var(--ease),
      width var(--travel) var(--ease),
      opacity var(--travel) calc(var(--travel) / 2);
  }
  button {
    display: block;
    width: 100%;
    border-radius: inherit;
    pointer-events: auto;
    touch-action: none;
  }
  .dragged {
    box-shadow: 0 12px 22px #0007;
    transition: none;
    will-change: translate;
  }
  .gone {
    opacity: 0;
  }
  .piece::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    content: '';
    transition: background var(--travel);
  }
  .dimmed::after {
    background: var(--dim);
  }
  .dimmed button {
    cursor: not-allowed;
  }
  .chosen,
  .marked {
    box-shadow:
      0 0 0 3px var(--brass),
      0 4px 14px #0008;
  }
  .advised:not(.dimmed)::after {
    background: color-mix(in srgb, var(--usta) 22%, transparent);
    mix-blend-mode: multiply;
  }
  .advised::before {
    position: absolute;
    z-index: 1;
    top: -11px;
    left: calc(min(50%, 15px) - 9px);
    border: solid transparent;
    border-width: 11px 9px 0;
    border-top-color: var(--usta);
    content: '';
    filter: drop-shadow(0 0 1px var(--usta-deep)) drop-shadow(0 0 1px var(--usta-deep));
  }
</style>
