<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A top corner of the cloth, for what stays in sight all through a deal. */
  const { side, children }: { side: 'left' | 'right'; children: Snippet } = $props();
</script>

<div class={side}>{@render children()}</div>

<style>
  div {
    position: absolute;
    z-index: 45;
    top: 12px;
  }
  .left {
    left: 8px;
  }
  .right {
    right: 8px;
  }
  div :global(.pill) {
    display: flex;
    align-items: center;
    gap: 5px;
    height: 40px;
    padding: 0 9px;
    border-radius: 11px;
    font-size: 13px;
  }
</style>
