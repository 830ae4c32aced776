<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Calls } from './calls.svelte';
  import { tapOrDrag } from './drag';
  import { t } from './texts';

  interface Props {
    calls: Calls;
    move: string;
    look?: 'gilt' | 'plain' | 'loud';
    /** What the call does, in small letters under it. */
    caption?: string;
    children: Snippet;
  }
  /** It keeps its place and size while it asks, so that the second tap lands where the first did. */
  const { calls, move, look = 'plain', caption, children }: Props = $props();
  const { legal, advice } = $derived(calls.table());
  const live = $derived(legal.includes(move));
  const asking = $derived(calls.asking === move);
  const gestures = { tap: (exact: boolean) => calls.tap(move, exact) };
</script>

<button
  class={['button', !asking && look, { asking, captioned: caption, wary: live, advised: advice[0] === move }]}
  disabled={!live}
  aria-pressed={asking}
  {@attach tapOrDrag(() => gestures)}
>
  {@render children()}
  {#if asking}<small>{t.sure()}</small>{:else if caption}<small class="caption">{caption}</small>{/if}
</button>

<style>
  .button {
    position: relative;
    gap: 5px;
    min-width: var(--call-width, 72px);
    padding: 0 var(--call-padding, 12px);
  }
  .plain:enabled {
    background: var(--shade);
  }
  .loud:enabled {
    background: linear-gradient(#c4452a, #972814);
    color: var(--ivory);
  }
  .asking,
  .captioned {
    padding-bottom: 13px;
  }
  .asking {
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
  .caption {
    color: inherit;
    font-size: 11px;
    font-weight: 550;
  }
</style>
