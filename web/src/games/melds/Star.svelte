<svelte:options namespace="svg" />

<script lang="ts">
  /** The mark of a wild. */
  const { x, y, scale }: { x: number; y: number; scale: number } = $props();
</script>

<path
  d="M0-11l3.2 7 7.6.8-5.7 5.1 1.6 7.5L0 5.6l-6.7 3.8 1.6-7.5-5.7-5.1 7.6-.8z"
  transform="translate({x} {y}) scale({scale})"
  fill="#8f2412"
/>
