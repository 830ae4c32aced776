<script lang="ts">
  import Suit from '../../kit/Suit.svelte';
  import type { Table } from '../../kit/table';
  import { t as kit } from '../../kit/texts';
  import MovePanel from './MovePanel.svelte';
  import { t } from './texts';

  /** `worth` says what a suit would bring the viewer. */
  const { table, worth }: { table: Table; worth?: (suit: string) => string } = $props();
</script>

<MovePanel {table} question={t.whichTrump()} columns={4}>
  {#snippet buttons(choice)}
    {#each [...'SHCD'] as suit (suit)}
      <button {...choice(`trump ${suit}`)} style:--size="23px" style:--height={worth ? '72px' : '62px'}>
        <Suit {suit} /><small aria-hidden="true">{kit.suit({ suit })}</small>
        {#if worth}<small class="worth">{worth(suit)}</small>{/if}
      </button>
    {/each}
  {/snippet}
</MovePanel>

<style>
  small {
    display: block;
    margin-top: 3px;
    font-size: 13px;
    text-transform: capitalize;
  }
  .worth {
    margin: 0;
    font-weight: 500;
    text-transform: none;
  }
</style>
