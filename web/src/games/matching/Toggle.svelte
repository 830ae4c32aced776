<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '../../kit/boxes';
  import { afterDecision } from '../../kit/decision.svelte';
  import type { Table } from '../../kit/table';

  interface Props {
    table: Table;
    at: Point;
    on: boolean;
    /** Whether a move is one of those that it makes. */
    makes: (move: string) => boolean;
    children: Snippet;
  }
  /** A button that is pressed before a card, and changes how that card is played. It is off again for each decision. */
  let { table, at, on = $bindable(), makes, children }: Props = $props();
  afterDecision(
    () => table,
    () => (on = false),
  );
</script>

<button
  class={['spot button', { on, plain: !on, advised: !on && table.advice.some(makes) }]}
  style:--x={at.x}
  style:--y={at.y}
  disabled={!table.legal.some(makes)}
  aria-pressed={on}
  onclick={() => (on = !on)}
>
  {@render children()}
</button>

<style>
  button {
    z-index: 90;
    padding: 0 14px;
    white-space: nowrap;
  }
  .plain:enabled {
    background: var(--shade);
  }
  .on {
    background: var(--tea);
    box-shadow:
      0 0 0 3px var(--brass),
      var(--lift);
    color: var(--ivory);
  }
</style>
