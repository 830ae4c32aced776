<script lang="ts" module>
  export * from '../family';
  export { narrateBids as narrate } from '../narration';
</script>

<script lang="ts">
  import type { TableProps } from '../../../kit/table';
  import type { EsliKozMacaView } from '../../../wire';
  import BidPanel from '../BidPanel.svelte';
  import Question from '../Question.svelte';
  import Sides from '../Sides.svelte';
  import Tally from '../Tally.svelte';
  import { t as family } from '../texts';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import { t } from './texts';

  const { table, stage }: TableProps<EsliKozMacaView> = $props();
  const { view } = $derived(table);
  const { taken, sunk, bags } = $derived(gathered(table));
  const partnersBid = $derived(view.bids[(table.seat ?? 0) ^ 2]);
  const hint = $derived(partnersBid === null ? undefined : family.partnerBid({ bid: partnersBid }));
  const both = (bySeat: (number | null)[], side: number) => (bySeat[side] ?? 0) + (bySeat[side + 2] ?? 0);
  /** The deal in which the viewer has a finger on blind nil. */
  let daring = $state(-1);
</script>

{#snippet panel()}
  {#if table.legal.includes('look')}
    {const blind = $derived(daring === view.deals)}
    <Question
      question={t.faceDown()}
      hint={blind ? t.reallyBlind() : hint}
      action={t.look()}
      answer={() => table.send('look')}
      columns={4}
    >
      <button disabled={!blind} style:--size="15px" onclick={() => table.send('bid blind')}>{family.say()}</button>
      <button
        style:--size="15px"
        style:grid-column="span 3"
        aria-pressed={blind}
        onclick={() => (daring = blind ? -1 : view.deals)}
      >
        {t.bidBlind({ points: 2 * Number(view.options.nil) })}
      </button>
    </Question>
  {:else}
    <BidPanel {table} question={family.howMany()} {hint} word={t.nil()} />
  {/if}
{/snippet}

<TrickTable {table} {stage} play="left" panel={view.phase === 'bid' && table.legal.length ? panel : undefined}>
  {#snippet state(seat)}
    {const bid = $derived(view.bids[seat])}
    {#if bid === null}
      …
    {:else}
      <Tally taken={taken[seat]} bid={bid || (view.blind[seat] ? t.blind() : t.nil())} sunk={sunk[seat]} />
    {/if}
  {/snippet}
  {#snippet children(layout)}
    <Sides {table} {layout}>
      {#snippet state(side)}
        {const [tricks, bid] = $derived([both(taken, side), both(view.bids, side)])}
        <b role="img" aria-label={family.tricksOfBid({ taken: tricks, bid })}>{tricks} / {bid}</b>
        {#if view.options.bags}{t.bags({ count: bags[side] })}{/if}
      {/snippet}
    </Sides>
  {/snippet}
</TrickTable>
