<script lang="ts">
  import type { Chair } from './layout';
  import type { Stage } from './table';

  interface Props {
    chair: Chair;
    stage: Stage;
    words: string;
    /** A call that changes the game, as against a remark. */
    loud?: boolean;
  }
  /** What a seat has said, in a bubble beside it. */
  const { chair, stage, words, loud = false }: Props = $props();
  const above = $derived(chair.y > stage.height * (stage.wide ? 0.7 : 0.5) && (stage.wide || !chair.upright));
  const y = $derived(chair.y + (chair.upright ? 64 : 40) * (above ? -1 : 1));
</script>

{#key words}<p class={['spot', { loud, above }]} style:--x={chair.x} style:--y={y}>{words}</p>{/key}

<style>
  p {
    z-index: 80;
    padding: 2px 9px;
    border-radius: 9px;
    animation: speak 180ms var(--ease);
    background: var(--paper);
    box-shadow: 0 2px 5px #0006;
    color: var(--ink);
    font-size: 14px;
    font-weight: 750;
    pointer-events: none;
    white-space: nowrap;
  }
  p::before {
    position: absolute;
    z-index: -1;
    top: -4px;
    left: calc(50% - 5px);
    width: 10px;
    height: 10px;
    background: inherit;
    content: '';
    rotate: 45deg;
  }
  .above::before {
    top: calc(100% - 6px);
  }
  .loud {
    background: var(--tea);
    color: var(--ivory);
  }
  @keyframes speak {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
