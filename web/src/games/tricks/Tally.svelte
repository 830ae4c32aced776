<script lang="ts">
  import { t } from './texts';

  /** A seat's tricks against its bid. */
  const { taken, bid, sunk }: { taken: number; bid: number | string; sunk: boolean } = $props();
</script>

<span role="img" aria-label={t.tricksOfBid({ taken, bid })}>
  <b>{taken}</b> / {#if typeof bid === 'number'}<b>{bid}</b>{:else}<small>{bid}</small>{/if}
</span>
{#if sunk}<strong>{t.sunk()}</strong>{/if}

<style>
  small {
    font-size: 12px;
  }
  strong {
    position: absolute;
    right: -4px;
    bottom: -12px;
    padding: 0 6px;
    border-radius: 4px;
    animation: stamp 260ms var(--ease);
    background: var(--tea);
    color: var(--ivory);
    font-size: 11px;
    line-height: 17px;
    rotate: -6deg;
    text-transform: uppercase;
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.4;
    }
  }
</style>
