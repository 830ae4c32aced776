<script lang="ts">
  import { SUIT_PATHS } from '../../../kit/suits';
  import { t } from './words';

  const { left, full, mode }: { left: number; full: number; mode: string } = $props();
  /** More than this are written as a figure. */
  const DRAWN = 5;
</script>

<span role="img" aria-label={t.lives({ count: left, mode })}>
  {#each { length: full > DRAWN ? 1 : full }, index}
    <svg class={[mode, { lost: index >= left }]} viewBox="-12 -12 24 24">
      {#if mode === 'lives'}<path d={SUIT_PATHS.H} />{:else}<circle r="9" />{/if}
    </svg>
  {/each}
  {#if full > DRAWN}<b>{left}</b>{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 1px;
    vertical-align: -2px;
  }
  svg {
    width: 14px;
    fill: var(--cream);
  }
  .lives {
    fill: #f0705a;
  }
  .tokens {
    fill: var(--brass);
  }
  .lost {
    fill: none;
    stroke: #f6ead077;
    stroke-width: 2;
  }
</style>
