<script lang="ts">
  /** A word stamped on the corner of a seat's plate. */
  const { text }: { text: string } = $props();
</script>

<strong>{text}</strong>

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
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.4;
    }
  }
</style>
