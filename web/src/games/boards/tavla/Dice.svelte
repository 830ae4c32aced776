<script lang="ts">
  import Die from '../../../kit/Die.svelte';
  import type { Geometry } from './geometry';
  import { t } from './words';

  interface Props {
    geometry: Geometry;
    /** They lie in the half of the homes if they are the viewer's. */
    mine: boolean;
    dice: { face: number; used?: boolean }[];
    /** Given while they may be swapped. The die that a tap will play is then ringed. */
    swap?: () => void;
  }
  const { geometry, mine, dice, swap }: Props = $props();
  const at = $derived(geometry.at(geometry.half(mine), geometry.breadth / 2));
  const next = $derived(swap ? dice.findIndex(({ used }) => !used) : -1);
</script>

<button
  class={['spot', { upright: geometry.upright }]}
  style:--x={at.x}
  style:--y={at.y}
  disabled={!swap}
  aria-label={swap && t.swap({ dice: dice.map(({ face }) => face).join(', ') })}
  onclick={swap}
>
  {#each dice as { face, used }, index (index)}
    <span class={{ used, next: index === next }} style:width="{geometry.checker * 1.12}px"><Die {face} /></span>
  {/each}
</button>

<style>
  button {
    z-index: 60;
    display: flex;
    gap: 8px;
    padding: 4px;
    border-radius: 10px;
  }
  button:disabled {
    pointer-events: none;
  }
  .upright {
    flex-direction: column;
  }
  span {
    border-radius: 22%;
    animation: tumble 420ms var(--ease);
    rotate: -4deg;
    transition:
      filter var(--travel),
      scale var(--travel);
  }
  span:nth-child(even) {
    animation-duration: 520ms;
    rotate: 5deg;
  }
  .used {
    filter: sepia(0.7) brightness(0.68);
    scale: 0.84;
  }
  .next {
    box-shadow:
      0 0 0 2.5px #3fe69b,
      0 0 0 4px #0b5a37;
  }
  @keyframes tumble {
    from {
      opacity: 0;
      rotate: -320deg;
      translate: 40px 60px;
    }
  }
</style>
