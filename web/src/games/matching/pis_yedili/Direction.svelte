<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import { t } from './words';

  /** Two arrows round the piles, whose cards are `width` wide. They turn over when a ten turns the play. */
  const { at, width, way }: { at: Point; width: number; way: number } = $props();
</script>

<svg
  class="spot"
  style:--x={at.x}
  style:--y={at.y}
  style:scale="{way} 1"
  width={width * 2.2}
  viewBox="-110 -110 220 220"
  role="img"
  aria-label={t.way({ way })}
>
  {#each [0, 180] as turn (turn)}<path d="M-44-94Q0-116 44-94m-7-14l7 14-15 4" transform="rotate({turn})" />{/each}
</svg>

<style>
  svg {
    fill: none;
    pointer-events: none;
    stroke: var(--brass);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 4.5;
    transition: scale calc(var(--travel) * 2);
  }
</style>
