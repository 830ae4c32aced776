<script lang="ts">
  import type { LayingView } from '../../wire';
  import { t } from './words';

  /** Whether and how a seat has opened, or else these `words`, and how many pieces it has left. */
  const { view, seat, words }: { view: LayingView; seat: number; words?: string } = $props();
  const opening = $derived(view.opened[seat]);
</script>

{#if opening}
  <span class="opened">{words ?? t.opened({ ...opening })}</span>
  <span class="left" role="img" aria-label={t.left({ count: view.hand_sizes[seat] })}>{view.hand_sizes[seat]}</span>
{:else}
  {t.notOpened()}
{/if}

<style>
  span {
    font-size: 12px;
    font-weight: 750;
  }
  .opened {
    color: var(--ivory);
  }
  .left {
    padding: 0 3px;
    border-radius: 3px;
    background: var(--cream);
    color: var(--ink);
  }
</style>
