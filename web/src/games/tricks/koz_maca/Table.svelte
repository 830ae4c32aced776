<script lang="ts" module>
  export * from '../family';
  export { sayKozMaca as say } from '../advice';
  export { narrateBids as narrate } from '../narration';
</script>

<script lang="ts">
  import type { TableProps } from '../../../kit/table';
  import type { KozMacaView } from '../../../wire';
  import BidPanel from '../BidPanel.svelte';
  import Tally from '../Tally.svelte';
  import { t as family } from '../texts';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import { t } from './texts';

  const { table, stage }: TableProps<KozMacaView> = $props();
  const { view } = $derived(table);
  const { taken, sunk } = $derived(gathered(table));
</script>

{#snippet bids()}
  <BidPanel {table} question={family.howMany()} word={t.nil()} />
{/snippet}

<TrickTable {table} {stage} panel={view.phase === 'bid' && table.legal.length ? bids : undefined}>
  {#snippet state(seat)}
    {const bid = $derived(view.bids[seat])}
    {#if bid !== null}<Tally taken={taken[seat]} bid={bid || t.nil()} sunk={sunk[seat]} />{:else}…{/if}
  {/snippet}
</TrickTable>
