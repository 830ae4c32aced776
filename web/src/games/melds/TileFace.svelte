<svelte:options namespace="svg" />

<script lang="ts" module>
  /** Each colour has a shape of its own as well. */
  const COLOURS: Record<string, [ink: string, shape: string]> = {
    R: ['#c8231b', 'M0-7a7 7 0 1 0 .1 0z'],
    Y: ['#bd7400', 'M0-8l8 14H-8z'],
    B: ['#1560c0', 'M-6-6H6V6H-6z'],
    K: ['#1d1917', 'M0-8l8 8-8 8-8-8z'],
  };
  const TULIP =
    'M0-14c3 4 4 7 3 10 2-3 4-5 7-6-2 7 1 16-10 18-11-2-8-11-10-18 3 1 5 3 7 6-1-3 0-6 3-10zm-1.2 21h2.4v8h-2.4z';
</script>

<script lang="ts">
  import Star from './Star.svelte';

  const { face, wild, square }: { face: string | null; wild: boolean; square: boolean } = $props();
  const [baseline, foot, scale] = $derived(square ? [30.5, 40.5, 0.85] : [35, 51, 0.95]);
</script>

{#if face === 'F'}
  <g transform="translate(25 {square ? 24 : 31})">
    <circle r="19" fill="none" stroke="var(--baize)" stroke-width="2.5" />
    <path d={TULIP} fill="var(--baize)" />
  </g>
{:else if face}
  {const [ink, shape] = $derived(COLOURS[face[0]])}
  <text x="24" y={baseline} fill={ink} text-anchor="middle" font-size={square ? 39 : 38}>{face.slice(1)}</text>
  <path d={shape} fill={ink} transform="translate({wild ? 13 : 25} {foot}) scale({scale})" />
  {#if wild}<Star x={35} y={foot} {scale} />{/if}
{:else}
  <circle cx="25" cy="33" r="10" fill="none" stroke="#c9b78f" stroke-width="2" />
{/if}

<style>
  text {
    font-family: var(--sans);
    font-weight: 800;
    letter-spacing: -0.04em;
  }
</style>
