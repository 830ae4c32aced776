<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import Suit from '../../../kit/Suit.svelte';

  /** A number to keep an eye on: the hand's worth, or the pot. */
  const { at, name, figure, suit }: { at: Point; name: string; figure: string; suit?: string } = $props();
</script>

<p class="spot" style:--x={at.x} style:--y={at.y} role="status">
  <small>
    {name}
    {#if suit}<Suit {suit} />{/if}
  </small>
  <b>{figure}</b>
</p>

<style>
  p {
    display: grid;
    justify-items: center;
    min-width: 58px;
    padding: 3px 4px 2px;
    border-radius: 10px;
    background: var(--shade);
    white-space: nowrap;
  }
  small {
    color: var(--cream-soft);
    font-size: 11px;
  }
  b {
    color: var(--brass);
    font: 600 24px/1.1 var(--serif);
  }
</style>
