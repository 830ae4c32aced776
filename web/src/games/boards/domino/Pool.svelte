<script lang="ts">
  import type { Point } from '../../../kit/boxes';
  import type { Table } from '../../../kit/table';
  import type { DominoView } from '../../../wire';
  import Tile from './Tile.svelte';
  import { t } from './words';

  /** The tiles that wait face down, and the button that draws one. */
  const { table, at }: { table: Table<DominoView>; at: Point } = $props();
  const live = $derived(table.legal.includes('draw'));
</script>

<div class="spot" style:--x={at.x} style:--y={at.y}>
  <button
    class={['button', { advised: table.advice[0] === 'draw' }]}
    disabled={!live}
    onclick={() => table.send('draw')}
  >
    <i><Tile tile={null} /></i>
    <span>
      {#if live}{t.draw()}{/if} <small>{t.pool({ count: table.view.pool })}</small>
    </span>
  </button>
</div>

<style>
  .button {
    gap: 7px;
    width: 108px;
    height: 48px;
    padding: 0;
  }
  .button:disabled {
    background: var(--shade);
    color: var(--cream);
  }
  i {
    width: 14px;
  }
  small {
    display: block;
    font-size: 13px;
    font-weight: 600;
  }
</style>
