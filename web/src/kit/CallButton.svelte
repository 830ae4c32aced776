<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Calls } from './calls.svelte';
  import { gripped } from './drag';
  import { t } from './texts';

  interface Props {
    calls: Calls;
    move: string;
    look?: 'gilt' | 'plain' | 'loud';
    children: Snippet;
  }
  /** It keeps its place and size while it asks, so that the second tap lands where the first did. */
  const { calls, move, look = 'plain', children }: Props = $props();
  const { legal, advice } = $derived(calls.table());
  const live = $derived(legal.includes(move));
  const asking = $derived(calls.asking === move);
  const grip = { tap: (exact: boolean) => calls.tap(move, exact), drag() {}, drop() {} };
</script>

<button
  class={['button', !asking && look, { asking, wary: live, advised: advice[0] === move }]}
  disabled={!live}
  aria-pressed={asking}
  {@attach gripped(() => grip)}
>
  {@render children()}
  {#if asking}<small>{t.sure()}</small>{/if}
</button>

<style>
  .button {
    position: relative;
    gap: 5px;
    min-width: var(--call-width, 72px);
    padding: 0 12px;
  }
  .plain:enabled {
    background: var(--shade);
  }
  .loud:enabled {
    background: linear-gradient(#c4452a, #972814);
    color: var(--ivory);
  }
  .asking {
    padding-bottom: 13px;
    background: var(--ivory);
    box-shadow:
      0 0 0 3px var(--brass),
      var(--lift);
  }
  small {
    position: absolute;
    inset: auto 0 5px;
    color: var(--tea);
    font-size: 12px;
    white-space: nowrap;
  }
</style>
