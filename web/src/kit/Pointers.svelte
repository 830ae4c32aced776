<script lang="ts">
  import type { Point } from './boxes';

  /** The usta's moves on a board: a ring where each ends, and an arrow if it comes from somewhere. */
  const { moves, radius }: { moves: { from?: Point; to: Point }[]; radius: number } = $props();

  function arrow(from: Point, to: Point): string {
    const [length, angle] = [Math.hypot(to.x - from.x, to.y - from.y), Math.atan2(to.y - from.y, to.x - from.x)];
    const tip = Math.max(length - radius, length / 2);
    const at = (along: number, across: number) =>
      `${from.x + along * Math.cos(angle) - across * Math.sin(angle)} ${from.y + along * Math.sin(angle) + across * Math.cos(angle)}`;
    return `M${at(0, 0)}L${at(tip, 0)}M${at(tip - 9, 7)}L${at(tip, 0)}L${at(tip - 9, -7)}`;
  }
</script>

{#if moves.length}
  <svg aria-hidden="true" data-advised>
    {#each ['edge', 'line'] as layer (layer)}
      <g class={layer}>
        {#each moves as { from, to }, index (index)}
          <circle cx={to.x} cy={to.y} r={radius} />
          {#if from}<circle cx={from.x} cy={from.y} r="2.5" /><path d={arrow(from, to)} />{/if}
        {/each}
      </g>
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    z-index: 70;
    inset: 0;
    overflow: visible;
    fill: none;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .edge {
    stroke: var(--usta-deep);
    stroke-width: 6.5;
  }
  .line {
    stroke: var(--usta);
    stroke-width: 3.5;
  }
</style>
