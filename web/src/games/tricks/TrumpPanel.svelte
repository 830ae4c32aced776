<script lang="ts">
  import Suit from '../../kit/Suit.svelte';
  import type { Table } from '../../kit/table';
  import { t as kit } from '../../kit/texts';
  import MovePanel from './MovePanel.svelte';
  import { t } from './texts';

  const { table }: { table: Table } = $props();
</script>

<MovePanel {table} question={t.whichTrump()} columns={4}>
  {#snippet buttons(choice)}
    {#each [...'SHCD'] as suit (suit)}
      <button {...choice(`trump ${suit}`)} style:--size="23px" style:--height="62px">
        <Suit {suit} /><small aria-hidden="true">{kit.suit({ suit })}</small>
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
</style>
