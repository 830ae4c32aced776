<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import { gathered, trickBeat } from '../trick';

  export { say } from '../advice';
  export { narrateAuction as narrate } from '../narration';
  export { tips } from '../tips';
  export { refusals } from '../texts';

  const MELDS = 6000;

  export function beat(previous: PinikView, view: PinikView): Beat {
    return view.trump && !previous.trump ? { sound: 'deal', hold: MELDS } : trickBeat(previous, view);
  }
</script>

<script lang="ts">
  import Suit from '../../../kit/Suit.svelte';
  import type { TableProps } from '../../../kit/table';
  import Call from '../Call.svelte';
  import CornerButton from '../CornerButton.svelte';
  import Stamp from '../../../kit/Stamp.svelte';
  import { t as tricks } from '../texts';
  import { t as family } from '../texts';
  import TrickTable from '../TrickTable.svelte';
  import TrumpPanel from '../TrumpPanel.svelte';
  import AuctionPanel from './AuctionPanel.svelte';
  import Melds from './Melds.svelte';
  import { t } from './texts';

  const { table, stage }: TableProps<PinikView> = $props();
  const { view } = $derived(table);
  const { results, sunk } = $derived(gathered(table));
  const melding = $derived(!table.settled && view.trump !== null && !table.previous?.trump);
</script>

{#snippet panel()}
  {#if melding}
    <Melds {table} brief cramped={stage.height < (stage.wide ? 420 : 640)} />
  {:else if view.phase === 'bid'}
    <AuctionPanel {table} />
  {:else}
    <TrumpPanel {table} />
  {/if}
{/snippet}

<TrickTable
  {table}
  {stage}
  play="left"
  most={20}
  panel={melding || (view.phase !== 'play' && table.legal.length > 1) ? panel : undefined}
>
  {#snippet corner()}
    {#if view.trump}
      <CornerButton label={family.trump()} suit={view.trump} title={t.melds()}><Melds {table} /></CornerButton>
    {/if}
  {/snippet}
  {#snippet state(seat)}
    {#if !view.trump}
      <Call calls={view.calls} {seat} />
    {:else if seat === view.bidder}
      <span class="contract"><Suit suit={view.trump} /> {results[seat % 2]}/{view.contract}</span>
      {#if sunk}<Stamp text={tricks.sunk()} />{/if}
    {:else}
      <b>{results[seat % 2]}</b> {t.points()}
    {/if}
  {/snippet}
</TrickTable>

<style>
  .contract {
    margin-inline: -4px;
    color: var(--ivory);
    font-size: 12px;
    font-weight: 750;
  }
</style>
