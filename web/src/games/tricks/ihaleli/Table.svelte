<script lang="ts" module>
  import type { Table, TableProps } from '../../../kit/table';
  import type { IhaleliView } from '../../../wire';

  export * from '../family';
  export { narrateAuction as narrate } from '../narration';

  /** Whether the viewer's hand lies open, for the bidder to play. */
  const liesOpen = ({ view, seat }: Table<IhaleliView>) =>
    view.phase === 'play' && seat !== null && seat === view.open_seat;

  export const tipFor = (table: Table<IhaleliView>) => (liesOpen(table) ? 'open' : undefined);
</script>

<script lang="ts">
  import { Picks } from '../../../kit/hand.svelte';
  import { auctionWords } from '../auction';
  import BidPanel from '../BidPanel.svelte';
  import BuryPanel from '../BuryPanel.svelte';
  import LastBid from '../LastBid.svelte';
  import { buriedOf, kittyPieces, withKitty } from '../kitty';
  import Tally from '../Tally.svelte';
  import { t as family } from '../texts';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import TrumpPanel from '../TrumpPanel.svelte';
  import { t } from './texts';

  const { table, stage }: TableProps<IhaleliView> = $props();
  const { view } = $derived(table);
  const { taken, sunk } = $derived(gathered(table));
  const picks = new Picks(
    () => table,
    'bury',
    () => view.to_bury,
  );

  /** The view is the open seat's while the viewer, as bidder, is to play from it. */
  const playsForPartner = $derived(view.seat !== table.seat);
  const sitsOut = $derived(liesOpen(table));
  const open = $derived.by(() => {
    if (view.open_seat === null || view.bidder === null) return undefined;
    if (table.seat === view.open_seat) return { seat: view.bidder, cards: view.bidder_hand };
    return { seat: view.open_seat, cards: view.open_hand };
  });
  const named = $derived(
    view.trump ? { by: t.contract({ name: table.players[view.bidder!].name, bid: view.contract }) } : undefined,
  );
  const sideOf = (seat: number) => table.sheet.sides.find((side) => side.includes(seat))!;
</script>

{#snippet panel()}
  {#if view.phase === 'bid'}
    <BidPanel {table} {...auctionWords(table)} word={family.pass()} />
  {:else if view.phase === 'trump'}
    <TrumpPanel {table} />
  {:else}
    <BuryPanel {table} {picks} />
  {/if}
{/snippet}

<TrickTable
  {table}
  {stage}
  {open}
  {sitsOut}
  most={view.seats === 3 ? 20 : 13}
  own={playsForPartner ? view.bidder_hand : undefined}
  picks={view.phase === 'bury' && view.legal.length ? picks : undefined}
  fresh={view.kitty}
  parted={buriedOf(view)}
  {named}
  arrange={(layout) => withKitty(layout, view)}
  extras={(layout) => kittyPieces(layout, view)}
  prompt={sitsOut ? t.partnerPlays() : playsForPartner && table.legal.length ? t.playForPartner() : undefined}
  panel={view.phase !== 'play' && table.legal.length > 1 ? panel : undefined}
>
  {#snippet state(seat)}
    {#if view.phase === 'bid' || view.phase === 'deal'}
      <LastBid calls={view.calls} {seat} />
    {:else}
      <Tally
        taken={sideOf(seat).reduce((total, each) => total + taken[each], 0)}
        bid={sideOf(seat).includes(view.bidder!) ? view.contract : undefined}
        named={seat === view.bidder ? view.trump : null}
        sunk={sunk[seat]}
      />
    {/if}
  {/snippet}
</TrickTable>
