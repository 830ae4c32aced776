<script lang="ts">
  import { BAR, OFF, type Geometry } from './geometry';

  /** The empty board: walnut, inlaid with mother-of-pearl. */
  const { geometry }: { geometry: Geometry } = $props();
  const { box, length, breadth, frame, pitch } = $derived(geometry);
  const id = $props.id();
  const inner = $derived(breadth - 2 * frame);
  const reach = $derived(inner * 0.39);
  const POINTS = Array.from({ length: 24 }, (_, index) => index + 1);
</script>

<svg style:left="{box.x}px" style:top="{box.y}px" width={box.width} height={box.height} aria-hidden="true">
  <linearGradient id="{id}pearl" x2="1" y2="1">
    {#each ['#fdf8ea', '#d9e6df', '#f6e4dc', '#e2dfec', '#f3ead0'] as colour, index (colour)}
      <stop offset={index / 4} stop-color={colour} />
    {/each}
  </linearGradient>
  <g transform="matrix({geometry.matrix.join(' ')})" fill="url(#{id}pearl)">
    {#each [false, true] as home (home)}
      {const middle = $derived(geometry.half(home))}
      <rect class="half" x={middle - 3 * pitch} y={frame} width={6 * pitch} height={inner} rx="2" />
      <g transform="translate({middle} {breadth / 2}) scale({inner / 250})" opacity=".8">
        {#each [0, 45] as turn (turn)}<rect
            class="inlay"
            x="-11"
            y="-11"
            width="22"
            height="22"
            transform="rotate({turn})"
          />{/each}
        <circle class="ebony" r="8" /><circle r="4" />
        {#each [-1, 1] as way (way)}<path class="inlay" transform="scale({way} 1)" d="M20 0l8-4 20 4-20 4z" />{/each}
      </g>
    {/each}
    {#each POINTS as point (point)}
      {const [foot, way] = $derived(point <= 12 ? [breadth - frame, -1] : [frame, 1])}
      {const half = $derived(pitch * 0.42)}
      <g class={point % 2 ? 'ebony' : 'inlay'} transform="translate({geometry.u(point)} {foot}) scale(1 {way})">
        <path d="M{-half} 0Q{-half * 0.75} {reach * 0.45} 0 {reach}Q{half * 0.75} {reach * 0.45} {half} 0z" />
        <path d="M0 {reach - 2}l{half / 4} {half / 2.4}l{-half / 4} {half / 2.4}l{-half / 4} {-half / 2.4}z" />
      </g>
    {/each}
    {#each [frame, breadth / 2 + frame / 3] as top (top)}
      <rect class="tray" x={geometry.u(OFF) - pitch / 2} y={top} width={pitch} height={inner / 2 - frame / 3} rx="3" />
    {/each}
    <path class="seam" d="M{geometry.u(BAR)} 0V{breadth}" />
    {#each [0.12, 0.88] as along (along)}
      <rect
        class="hinge"
        x={geometry.u(BAR) - pitch / 5}
        y={breadth * along - pitch / 2}
        width={pitch / 2.5}
        height={pitch}
        rx="2"
      />
    {/each}
    <rect
      class="band"
      x={frame / 2}
      y={frame / 2}
      width={length - frame}
      height={breadth - frame}
      rx="4"
      stroke-width={frame / 3}
      stroke-dasharray="{frame / 3} {frame / 2}"
    />
  </g>
</svg>
<div style:left="{box.x}px" style:top="{box.y}px" style:width="{box.width}px" style:height="{box.height}px"></div>

<style>
  svg,
  div {
    position: absolute;
    border-radius: 8px;
  }
  svg {
    background: linear-gradient(135deg, #5d351b, #452513 60%, #57311a);
    box-shadow:
      inset 0 0 0 1px #0008,
      var(--lift);
  }
  div {
    background: var(--grain);
    opacity: 0.55;
  }
  .half {
    fill: #b07a44;
    stroke: #24120a;
    stroke-width: 1.5;
  }
  .inlay {
    stroke: #4a2812;
    stroke-width: 0.7;
  }
  .ebony {
    fill: #6b2a17;
    stroke: #efdcb4;
    stroke-width: 0.6;
  }
  .tray {
    fill: #24130a;
  }
  .seam {
    stroke: #1a0d06;
    stroke-width: 1.5;
  }
  .hinge {
    fill: #c79b4a;
    stroke: #5c4013;
  }
  .band {
    fill: none;
    stroke: #ece4d0cc;
  }
</style>
