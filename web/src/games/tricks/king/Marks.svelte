<script lang="ts">
  import type { KingView } from '../../../wire';
  import { t } from './texts';

  /** A seat's choices as they are drawn on a King sheet: a triangle a ceza, a circle a koz, hollow once spent. */
  const { view, seat }: { view: KingView; seat: number } = $props();
  const [penalties, trumps] = $derived([view.penalties_left[seat], view.trumps_left[seat]]);
  const spentTrumps = $derived(view.chosen[seat].filter((game) => game === 'koz').length);
  const marks = $derived([
    ...Array.from({ length: penalties + view.chosen[seat].length - spentTrumps }, (_, n) => ({
      koz: false,
      left: n < penalties,
    })),
    ...Array.from({ length: trumps + spentTrumps }, (_, n) => ({ koz: true, left: n < trumps })),
  ]);
</script>

<svg
  width={marks.length * 14}
  viewBox="0 0 {marks.length * 14} 14"
  role="img"
  aria-label={t.left({ penalties, trumps })}
>
  {#each marks as { koz, left }, index (index)}
    <g class={{ koz, left }} transform="translate({index * 14 + 7} 7)">
      {#if koz}<circle r="5" />{:else}<path d="M0-5 5.5 5h-11z" />{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    vertical-align: middle;
  }
  g {
    fill: none;
    opacity: 0.45;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .left {
    color: #dd5a3a;
    fill: currentColor;
    opacity: 1;
  }
  .left.koz {
    color: #3ea574;
  }
</style>
