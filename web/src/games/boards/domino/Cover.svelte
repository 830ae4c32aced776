<script lang="ts">
  import Tile from './Tile.svelte';

  const { preset }: { preset?: string } = $props();
  const tiles = $derived(preset ? ['2-4', '4-4', '4-1'] : ['3-6', '6-6', '6-5']);
</script>

<div style:rotate="{preset ? 9 : -9}deg">
  {#each tiles as tile (tile)}<span><Tile {tile} /></span>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 9%;
  }
  span {
    width: 17%;
  }
  span:nth-child(odd) {
    rotate: -90deg;
  }
</style>
