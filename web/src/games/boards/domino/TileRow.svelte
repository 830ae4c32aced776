<script lang="ts">
  import Tile from './Tile.svelte';

  /** Tiles end to end, each written from left to right, and doubles crosswise; or with `apart`, all standing. */
  const { tiles, unit = 30, apart = false }: { tiles: string[]; unit?: number; apart?: boolean } = $props();
</script>

<div class={{ apart }} style:--unit="{unit}px">
  {#each tiles as tile (tile)}<span class={{ lying: !apart && tile[0] !== tile[2] }}><Tile {tile} /></span>{/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
  }
  .apart {
    flex-wrap: wrap;
    justify-content: start;
    gap: 3px;
  }
  span {
    flex: none;
    width: var(--unit);
  }
  .lying {
    margin: 0 calc(var(--unit) / 2);
    rotate: -90deg;
  }
</style>
