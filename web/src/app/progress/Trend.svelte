<script lang="ts" module>
  export interface Point {
    /** In seconds since the Unix epoch. */
    time: number;
    value: number;
    /** Of its match's review. */
    path: string;
  }
</script>

<script lang="ts">
  import { when } from '../../i18n';
  import { t } from './texts';

  interface Props {
    label: string;
    /** Oldest first, and never none. */
    points: Point[];
    word: (value: number) => string;
    fromZero?: boolean;
  }
  /** A line with a point for each match. A tap or an arrow key picks one. */
  const { label, points, word, fromZero }: Props = $props();
  const [HEIGHT, TOP, FOOT, LEFT, RIGHT] = [120, 8, 22, 46, 8];
  let width = $state(0);
  let picked = $derived(points.length - 1);

  const values = $derived(points.map(({ value }) => value));
  const [low, high] = $derived([fromZero ? 0 : Math.min(...values), Math.max(...values)]);
  const span = $derived(width - LEFT - RIGHT);
  const x = (index: number) => LEFT + span * (points.length > 1 ? index / (points.length - 1) : 0.5);
  const y = (value: number) => TOP + (HEIGHT - TOP - FOOT) * (high > low ? (high - value) / (high - low) : 0.5);
  const day = ({ time }: Point) => when(time);
  const reading = $derived(t.point({ day: day(points[picked]), value: word(values[picked]) }));

  function tap({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }) {
    pick(Math.round(((clientX - currentTarget.getBoundingClientRect().left - LEFT) / span) * (points.length - 1)));
  }

  function press(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    pick(picked + step);
  }

  const pick = (index: number) => (picked = Math.max(0, Math.min(points.length - 1, index)));
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={label}
  aria-valuemin="1"
  aria-valuemax={points.length}
  aria-valuenow={picked + 1}
  aria-valuetext={reading}
  style:height="{HEIGHT}px"
  bind:clientWidth={width}
  onclick={tap}
  onkeydown={press}
>
  {#if width}
    <svg {width} height={HEIGHT} aria-hidden="true">
      {#each new Set([low, (low + high) / 2, high]) as value (value)}
        <path class="rule" d="M{LEFT} {y(value)}h{span}" />
        <text x={LEFT - 8} y={y(value) + 4} text-anchor="end">{word(value)}</text>
      {/each}
      <polyline points={values.map((value, index) => `${x(index)},${y(value)}`).join(' ')} />
      {#each values as value, index (index)}
        <circle cx={x(index)} cy={y(value)} r={points.length > 40 ? 1.5 : 3} />
      {/each}
      <circle class="picked" cx={x(picked)} cy={y(values[picked])} r="5" />
      {#if day(points[0]) !== day(points.at(-1)!)}<text x={LEFT} y={HEIGHT - 2}>{day(points[0])}</text>{/if}
      <text x={width - RIGHT} y={HEIGHT - 2} text-anchor="end">{day(points.at(-1)!)}</text>
    </svg>
  {/if}
</div>
<p class="beside"><b>{reading}</b><a class="button plain small" href={points[picked].path}>{t.open()}</a></p>

<style>
  div {
    position: relative;
    border-radius: 4px;
    cursor: pointer;
  }
  svg {
    position: absolute;
    overflow: visible;
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  .rule {
    stroke: var(--paper-shade);
  }
  polyline {
    fill: none;
    stroke: var(--baize);
    stroke-linejoin: round;
    stroke-width: 2;
  }
  circle {
    fill: var(--baize);
  }
  .picked {
    fill: var(--tea);
    stroke: var(--ivory);
    stroke-width: 1.5;
  }
</style>
