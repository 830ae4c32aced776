<script lang="ts" module>
  /** By face, the pips' places on a grid of three by three. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<script lang="ts">
  import { t } from './texts';

  const { face }: { face: number } = $props();
</script>

<svg viewBox="0 0 40 40" role="img" aria-label={t.die({ face })}>
  {#each PIPS[face] as place (place)}
    <circle
      cx={10 + (place % 3) * 10}
      cy={10 + Math.floor(place / 3) * 10}
      r={face > 1 ? 3.9 : 5.5}
      fill={face > 1 ? '#211c1a' : '#b3261b'}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 22%;
    background: radial-gradient(circle at 35% 30%, #fff, #f0e6cd);
    box-shadow:
      inset 0 -2px 2px #0002,
      0 2px 4px #0009;
  }
</style>
