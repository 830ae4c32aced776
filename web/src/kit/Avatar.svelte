<script lang="ts" module>
  const COATS = ['#a5452c', '#2f5d8c', '#7a4a86', '#8a6a1f', '#2b7470', '#9a3d5c'];
</script>

<script lang="ts">
  import type { Player } from './table';

  const { player }: { player: Player } = $props();
  const initial = $derived([...player.name][0].toLocaleUpperCase('tr'));
</script>

<svg viewBox="0 0 40 40" aria-hidden="true">
  <circle cx="20" cy="20" r="20" fill={COATS[player.seat % COATS.length]} />
  {#if player.bot}
    <!-- A tin regular, in a flat cap. -->
    <path d="M7 35c2-5 7-6 13-6s11 1 13 6a20 20 0 0 1-26 0z" fill="#0005" />
    <rect x="10" y="11" width="20" height="19" rx="5" fill="#ddd8cc" />
    <path d="M8 18h2v6H8zm22 0h2v6h-2z" fill="#aaa595" />
    <path d="M9 14c0-6 5-8 11-8s11 2 11 6l3 3z" fill="#35302c" />
    <g fill="#2b2018">
      <circle cx="16" cy="19.5" r="1.8" /><circle cx="24" cy="19.5" r="1.8" />
      <path d="M20 24c-2-2-4 1-7 0 1 3 5 3.5 7 1.5 2 2 6 1.5 7-1.5-3 1-5-2-7 0z" />
    </g>
  {:else}
    <text x="20" y="27.5" text-anchor="middle">{initial}</text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 50%;
    box-shadow:
      0 0 0 1.5px #f6ead0aa,
      0 2px 6px #0006;
  }
  text {
    fill: var(--ivory);
    font: 600 22px var(--serif);
  }
</style>
