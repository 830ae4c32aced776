<script lang="ts">
  import type { Decision } from '../../wire';
  import { t } from './texts';

  interface Props {
    decisions: Decision[];
    /** The share of the match that they cover so far. */
    share: number;
    /** The index of the decision that the replay is at, or has last passed. */
    at: number;
    dealName: (deal: number) => string;
    go: (decision: Decision) => void;
  }
  /** A bar for each decision, as high as it was costly, over a band for each deal. */
  const { decisions, share, at, dealName, go }: Props = $props();
  const [TOP, FOOT, LEFT] = [7, 14, 38];
  /** A tap this near to a mistake is meant for it. */
  const REACH = 14;
  let [width, height] = $state([0, 0]);

  const most = $derived(Math.max(0, ...decisions.map(({ cost }) => cost)));
  const step = $derived(((width - LEFT) * share) / Math.max(1, decisions.length));
  const x = (index: number) => LEFT + (index + 0.5) * step;
  const y = (cost: number) => height - FOOT - (cost && (cost / most) * (height - FOOT - TOP));
  const bands = $derived(
    [...new Set(decisions.map(({ deal }) => deal))].map((deal) => {
      const within = (decision: Decision) => decision.deal === deal;
      return { deal, first: decisions.findIndex(within), last: decisions.findLastIndex(within) };
    }),
  );
  const roomy = $derived(bands.every(({ first, last }) => (last - first + 1) * step > 48));

  function goTo(index: number) {
    if (decisions.length) go(decisions[Math.max(0, Math.min(decisions.length - 1, index))]);
  }

  function tap(event: MouseEvent & { currentTarget: Element }) {
    const tapped = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const far = (index: number) => Math.abs(x(index) - tapped);
    const near = decisions.flatMap(({ cost }, index) => (cost && far(index) < REACH ? [index] : []));
    goTo(near.sort((one, other) => far(one) - far(other))[0] ?? Math.floor((tapped - LEFT) / step));
  }

  function press(event: KeyboardEvent) {
    const keys = { ArrowLeft: at - 1, ArrowDown: at - 1, ArrowRight: at + 1, ArrowUp: at + 1, Home: 0, End: Infinity };
    if (!(event.key in keys)) return;
    event.preventDefault();
    goTo(keys[event.key as keyof typeof keys]);
  }
</script>

<div
  role="slider"
  tabindex="0"
  aria-label={t.plot()}
  aria-valuemin="0"
  aria-valuemax={decisions.length}
  aria-valuenow={at + 1}
  aria-valuetext={decisions[at] && t.at({ deal: dealName(decisions[at].deal), cost: decisions[at].cost })}
  bind:clientWidth={width}
  bind:clientHeight={height}
  onclick={tap}
  onkeydown={press}
>
  {#if width}
    <svg {width} {height} aria-hidden="true">
      {#each bands as { deal, first, last } (deal)}
        {const across = $derived((last - first + 1) * step)}
        <rect class={{ odd: deal % 2 }} x={LEFT + first * step} width={across} height={y(0)} />
        {#if across > 13}
          <text x={x((first + last) / 2)} y={height - 2} text-anchor="middle">
            {roomy ? dealName(deal) : deal}
          </text>
        {/if}
      {/each}
      <path class="axis" d="M{LEFT} {y(0)}H{width}" />
      <text x={LEFT - 4} y={y(0) + 3} text-anchor="end">0</text>
      {#if most}<text x={LEFT - 4} y={TOP + 4} text-anchor="end">{t.cost({ cost: most })}</text>{/if}
      {#if at >= 0}<path class="cursor" d="M{x(at)} 0V{y(0) + 3}" />{/if}
      {#each decisions as { number, cost }, index (number)}
        {#if cost}
          <g class={['mistake', { current: index === at }]}>
            <path d="M{x(index)} {y(0)}V{y(cost)}" /><circle cx={x(index)} cy={y(cost)} r="2.5" />
          </g>
        {/if}
      {/each}
    </svg>
  {/if}
</div>

<style>
  div {
    position: relative;
    flex: none;
    height: clamp(62px, 18dvh - 66px, 150px);
    border-radius: 4px;
    cursor: pointer;
  }
  svg {
    position: absolute;
    overflow: visible;
  }
  rect {
    fill: var(--ivory);
  }
  .odd {
    fill: var(--paper-shade);
  }
  text {
    fill: var(--ink-soft);
    font-size: 11px;
  }
  .axis {
    stroke: var(--ink-soft);
  }
  .cursor {
    stroke: var(--ink);
    stroke-dasharray: 2 2;
  }
  .mistake {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2;
    color: var(--tea);
  }
  .current {
    stroke-width: 4;
    color: var(--usta-deep);
  }
</style>
