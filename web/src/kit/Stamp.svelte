<script lang="ts">
  /** A word stamped on the corner of a seat's plate. */
  const { text, good = false }: { text: string; good?: boolean } = $props();
</script>

<strong class={{ good }}>{text}</strong>

<style>
  strong {
    position: absolute;
    right: -2px;
    bottom: -12px;
    padding: 0 6px;
    border-radius: 4px;
    animation: stamp 260ms var(--ease);
    background: var(--tea);
    color: var(--ivory);
    font-size: 11px;
    line-height: 16px;
    rotate: -5deg;
    text-transform: uppercase;
  }
  .good {
    background: var(--brass);
    color: var(--ink);
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.4;
    }
  }
</style>
