<script lang="ts">
  import Checker from '../Checker.svelte';
  import Board from './Board.svelte';
  import { gridOf, SPAN } from './geometry';

  /** A position, with the points of each colour, and of a mill, parted by spaces. */
  const { light, dark, mill }: { light: string; dark: string; mill?: string } = $props();
</script>

<div>
  <Board mills={mill ? [mill.split(' ')] : []} />
  {#each `${light} ${dark}`.split(' ') as point (point)}
    {const { x, y } = $derived(gridOf(point))}
    <i style:left="{50 + (100 * x) / SPAN}%" style:top="{50 + (100 * y) / SPAN}%">
      <Checker light={light.includes(point)} />
    </i>
  {/each}
</div>

<style>
  div {
    position: relative;
    width: 100%;
    max-width: 210px;
    margin: auto;
  }
  i {
    position: absolute;
    width: 11%;
    height: 11%;
    translate: -50% -50%;
  }
</style>
