<script lang="ts">
  import type { Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { TransitionConfig } from 'svelte/transition';
  import { tapOrDrag, type Gestures } from './drag';
  import type { Piece } from './pieces';

  const { piece, children }: { piece: Piece; children: Snippet } = $props();

  const A_DAY = 86_400_000;

  let node: HTMLElement;
  /**
   * Set during a drag, to an animation that never begins. Chromium sorts the whole table into layers anew whenever a
   * transform changes, which is a third of a drag's work, unless that transform has an animation.
   */
  let dragged = $state.raw<Animation | null>(null);

  /** The piece as it was picked up: it may be played for its owner, and so be another's, before it is let go. */
  let lifted: Piece | null = null;

  const gestures: Gestures = {
    tap: (exact) => piece.tap?.(exact),
    drag(_, by) {
      if (!lifted) {
        lifted = piece;
        piece.hold?.(true);
        if (piece.aim) dragged = node.animate({ transform: 'none' }, { delay: A_DAY });
      }
      // Written past Svelte, to the one property that the compositor can change with no layout and no paint.
      if (dragged) node.style.transform = `translate(${by.x}px, ${by.y}px)`;
    },
    aim: (at) => (dragged ? piece.aim?.(at) : undefined),
    release() {
      dragged?.cancel();
      dragged = null;
      node?.style.removeProperty('transform');
      lifted?.hold?.(false);
      lifted = null;
    },
  };

  const arrive: (node: Element) => TransitionConfig = () => {
    const { from, x, y, delay, angle = 0 } = piece;
    if (!from || prefersReducedMotion.current) return { duration: 0 };
    const css = (t: number, u: number) => {
      const away = `translate(${(from.x - x) * u ** 2}px, ${(from.y - y) * u ** 2}px)`;
      // A transform is applied inside the piece's own tilt, which must not bend its way.
      return `transform: rotate(${-angle}deg) ${away} rotate(${angle}deg) scale(${1 - u ** 2 / 2}); opacity: ${t * 5}`;
    };
    return { duration: 260, delay, css };
  };
</script>

<div
  bind:this={node}
  class={['piece', piece.look, { dragged, gone: piece.gone, advised: piece.advised }]}
  aria-hidden={piece.gone || (!piece.face && !piece.tap)}
  style:width="{piece.width}px"
  style:z-index={dragged ? 300 : piece.z}
  style:translate="calc({piece.x}px - 50%) calc({piece.y}px - 50%)"
  style:rotate="{dragged ? 0 : (piece.angle ?? 0)}deg"
  in:arrive|global
>
  {#if piece.tap}
    <button
      data-piece={piece.face}
      aria-disabled={piece.look === 'dimmed'}
      aria-pressed={piece.look === 'chosen'}
      {@attach tapOrDrag(() => gestures)}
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
      transform var(--travel) var(--ease),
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
    will-change: transform;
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
