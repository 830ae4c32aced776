<script lang="ts">
  import { t } from './texts';
  import { timeUntil } from './ticking.svelte';

  /** A ring round an avatar that runs down, with the seconds that are left. */
  const { ends, length }: { ends: number; length: number } = $props();
  const left = $derived(Math.min(length, timeUntil(ends)));
  const seconds = $derived(Math.ceil(left / 1000));
</script>

<svg class={{ short: seconds <= 5 }} viewBox="-25 -25 50 50" role="timer" aria-label={t.secondsLeft({ seconds })}>
  <circle r="22" class="face" />
  <circle r="22" pathLength="1" stroke-dasharray="{left / length} 1" transform="rotate(-90)" />
  <text y="6.5" class={{ long: seconds > 99 }}>{seconds}</text>
</svg>

<style>
  svg {
    position: absolute;
    inset: -5px;
    color: var(--brass);
  }
  .short {
    color: #ff8a66;
  }
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 5;
  }
  .face {
    fill: #14201ab3;
    stroke: #1b2a22;
  }
  text {
    fill: var(--ivory);
    font: 750 19px var(--sans);
    text-anchor: middle;
  }
  .long {
    font-size: 16px;
  }
</style>
