<script lang="ts">
  import type { Point } from '../../kit/boxes';

  interface Props {
    at: Point;
    width: number;
    /** What belongs here. The first card covers it. */
    name?: string;
    shaded?: boolean;
  }
  /** The mark on the cloth where a pile lies. */
  const { at, width, name = '', shaded = false }: Props = $props();
</script>

<div class={['spot', { shaded }]} style:--x={at.x} style:--y={at.y} style:width="{width}px" aria-hidden="true">
  {name}
</div>

<style>
  div {
    display: grid;
    place-content: center;
    aspect-ratio: 1 / 1.4;
    border: 1.5px dashed #f6ead040;
    border-radius: 8% / 5.7%;
    color: var(--cream);
    font-size: 11px;
    transition:
      top var(--travel) var(--ease),
      left var(--travel) var(--ease);
  }
  .shaded {
    border: 1.5px solid #f6ead024;
    background: #06181055;
    box-shadow: inset 0 1px 6px #0005;
  }
</style>
