<script lang="ts">
  import { boxStyle } from '../../../kit/boxes';
  import { BAR, OFF, type Geometry } from './geometry';
  import { band, footOf, POINTS, pointShapes } from './inlay';

  /** The empty board: walnut, inlaid with mother-of-pearl. */
  const { geometry }: { geometry: Geometry } = $props();
  const { length, breadth, frame, pitch } = $derived(geometry);
  const id = $props.id();
  const inner = $derived(breadth - 2 * frame);
  const { blade, sliver, gem } = $derived(pointShapes(geometry));

  const rectangle = (middle: number, top: number, width: number, height: number) =>
    `M${middle - width / 2} ${top}h${width}v${height}h${-width}z`;
  const halves = $derived([false, true].map((home) => rectangle(geometry.half(home), frame, 6 * pitch, inner)));
  const trays = $derived(
    [frame, breadth / 2 + frame / 3].map((top) => rectangle(geometry.u(OFF), top, pitch, inner / 2 - frame / 3)),
  );
  const hollows = $derived([...halves, ...trays].join(''));
</script>

<svg style={boxStyle(geometry.box)} aria-hidden="true">
  <linearGradient id="{id}pearl" x2="1" y2="1">
    {#each ['#f7efdc', '#cfe0dc', '#f1dcd6', '#d8d6e8', '#eee2c2'] as colour, index (colour)}
      <stop offset={index / 4} stop-color={colour} />
    {/each}
  </linearGradient>
  <g transform="matrix({geometry.matrix.join(' ')})" fill="url(#{id}pearl)">
    <path class="tray" d={trays.join('')} />
    {#each POINTS as point (point)}
      <g transform={footOf(geometry, point)}>
        <path class={point % 2 ? 'rosewood' : 'pearl'} d={blade} />
        <path class={point % 2 ? 'pearl' : 'rosewood'} d={sliver} />
        <path class="pearl" d={gem} />
      </g>
    {/each}
    {#each [false, true] as home (home)}
      <g class="rosette" transform="translate({geometry.half(home)} {breadth / 2}) scale({inner / 250})">
        {#each [0, 45] as turn (turn)}<path class="rosewood" d="M-11-11h22v22h-22z" transform="rotate({turn})" />{/each}
        {#each [0, 45, 90, 135] as turn (turn)}<path
            d="M0-12l2.2 5L0 0l2.2 7L0 12l-2.2-5L0 0l-2.2-7z"
            transform="rotate({turn})"
          />{/each}
      </g>
    {/each}
    {#each [4, 10] as width (width)}<path class="shadow" d={hollows} stroke-width={width} />{/each}
    <path class="frame" d={rectangle(length / 2, 0, length, breadth) + hollows} />
    <path class="fillet" d={hollows} />
    <path class="band" d={band(geometry)} />
    <path class="seam" d="M{geometry.u(BAR)} {frame}v{inner}" />
    {#each [0.14, 0.86] as along (along)}
      <g class="hinge" transform="translate({geometry.u(BAR)} {breadth * along}) scale({pitch / 32})">
        <rect x="-9" y="-13" width="18" height="26" rx="4" />
        <path d="M-2-14h4v28h-4zM-2-5h4M-2 5h4M-5.5-8h.1M5.5-8h.1M-5.5 8h.1M5.5 8h.1" />
      </g>
    {/each}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    border-radius: 8px;
    background: var(--grain), radial-gradient(#b57a45, #935a2f);
    box-shadow:
      0 0 0 1px #1a0d06,
      var(--lift);
  }
  .frame {
    fill: #2f1608c4;
    fill-rule: evenodd;
  }
  .tray {
    fill: #2f160866;
  }
  .shadow,
  .fillet {
    fill: none;
    stroke: #1a0d0630;
  }
  .fillet {
    stroke: #d9b06a99;
    stroke-width: 0.8;
  }
  .pearl {
    stroke: #3a1c0c;
    stroke-width: 0.6;
  }
  .rosewood {
    fill: #662616;
    stroke: #efdcb4;
    stroke-width: 0.6;
  }
  .rosette,
  .band {
    opacity: 0.75;
  }
  .seam {
    stroke: #140a04;
    stroke-width: 1.5;
  }
  .hinge {
    fill: #b98d42;
    stroke: #4d3410;
    stroke-linecap: round;
    stroke-width: 1.2;
  }
</style>
