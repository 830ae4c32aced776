<script lang="ts">
  /** The doubling cube from above. Before anyone has doubled it shows 64, as a real one does. */
  const { value, size }: { value: number; size: number } = $props();
</script>

<span style:width="{size}px" style:font-size="{size * 0.58}px" data-face={value > 1 ? value : 64}></span>

<style>
  span {
    display: grid;
    place-items: center;
    aspect-ratio: 1;
    border-radius: 18%;
    box-shadow:
      inset 0 -2px 0 #0004,
      inset 0 0 0 1.5px #e9c77a,
      0 2px 4px #000a;
    background: linear-gradient(#a83220, #7d1d10);
    color: var(--ivory);
    font-family: var(--serif);
    font-weight: 700;
    line-height: 1;
  }
  span::before {
    content: attr(data-face);
  }
</style>
