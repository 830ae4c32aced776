<script lang="ts">
  import { gridOf, POINTS, SPAN } from './geometry';

  /** The bare board, with these lines lit. */
  const { mills = [] }: { mills?: string[][] } = $props();
</script>

<svg viewBox="{-SPAN / 2} {-SPAN / 2} {SPAN} {SPAN}" aria-hidden="true">
  <g class="inlay">
    {#each [1, 2, 3] as half (half)}<rect x={-half} y={-half} width={half * 2} height={half * 2} />{/each}
    <path d="M0-3v2M0 3v-2M-3 0h2M3 0h-2" />
  </g>
  <g class="star">
    {#each [0, 45] as turn (turn)}<rect x="-.3" y="-.3" width=".6" height=".6" transform="rotate({turn})" />{/each}
  </g>
  {#each POINTS.map(gridOf) as { x, y }, index (index)}<circle cx={x} cy={y} r=".13" />{/each}
  {#each mills as line (line.join())}
    {const points = $derived(line.map(gridOf))}
    <g class="mill">
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {#each points as { x, y }, index (index)}<circle cx={x} cy={y} r=".39" />{/each}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 3.5%;
    background: var(--grain), radial-gradient(circle at 45% 40%, #b57a45, #85502a);
    box-shadow:
      inset 0 0 0 3px var(--walnut-deep),
      inset 0 0 0 4.5px #edc26888,
      inset 0 0 26px #0006,
      var(--lift);
  }
  .inlay,
  .star {
    fill: none;
    stroke: var(--cream);
    stroke-width: 0.055;
  }
  .star {
    opacity: 0.45;
    stroke-width: 0.025;
  }
  circle {
    fill: var(--walnut-deep);
    stroke: var(--cream);
    stroke-width: 0.05;
  }
  .mill * {
    fill: none;
    stroke: #ffd46b;
    stroke-width: 0.17;
  }
</style>
