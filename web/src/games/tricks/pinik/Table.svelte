<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import { trickBeat } from '../beat';

  export * from '../family';
  export { narrateAuction as narrate } from '../narration';

  const MELDS = 6000;

  export function beat(previous: PinikView, view: PinikView): Beat {
    return view.trump && !previous.trump ? { sound: 'deal', hold: MELDS } : trickBeat(previous, view);
  }
</script>

<script lang="ts">
  import type { Layout } from '../../../kit/layout';
  import Stamp from '../../../kit/Stamp.svelte';
  import Suit from '../../../kit/Suit.svelte';
  import type { TableProps } from '../../../kit/table';
  import LastBid from '../LastBid.svelte';
  import CornerButton from '../CornerButton.svelte';
  import Panel from '../Panel.svelte';
  import Sides from '../Sides.svelte';
  import { t as family } from '../texts';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import TrumpPanel from '../TrumpPanel.svelte';
  import AuctionPanel from './AuctionPanel.svelte';
  import Melds from './Melds.svelte';
  import { totalOf, type Prospects } from './melds';
  import OwnMelds from './OwnMelds.svelte';
  import { t } from './texts';

  /** From the middle of the side seats down to the foot of the melds; and how far the hand can sink for that. */
  const [ROOM_FOR_MELDS, SINKING] = [270, 52];
  /** From the middle of the top seat, and of a side seat, down to the first line of the melds at their highest. */
  const [UNDER_TOP, UNDER_SIDE] = [32, 56];

  const { table, stage }: TableProps<PinikView> = $props();
  const { view } = $derived(table);
  const { results, sunk, taken } = $derived(gathered(table));
  const prospects = $derived(table.staging as Prospects | null);
  const melding = $derived(!table.settled && view.trump !== null && !table.previous?.trump);

  const roomIn = ({ panel, seats }: Layout) =>
    panel - (stage.wide ? seats.top.y + UNDER_TOP : seats.left.y + UNDER_SIDE);

  /** On a short upright screen the viewer lowers their hand while the melds are on the table. */
  function lowered(layout: Layout): Layout {
    const { seats, hand, panel } = layout;
    const by = Math.min(SINKING, seats.left.y + ROOM_FOR_MELDS - panel);
    if (stage.wide || by <= 0) return layout;
    const bottom = { ...seats.bottom, y: seats.bottom.y + by };
    return { ...layout, panel: panel + by, seats: { ...seats, bottom }, hand: { ...hand, top: hand.top + by } };
  }
</script>

{#snippet panel()}
  {#if view.phase === 'bid'}
    <AuctionPanel {table} {prospects} />
  {:else}
    <TrumpPanel {table} worth={prospects ? (suit) => t.melded({ points: totalOf(prospects[suit]) }) : undefined} />
  {/if}
{/snippet}

<TrickTable
  {table}
  {stage}
  play="left"
  most={20}
  arrange={melding ? lowered : undefined}
  panel={view.phase !== 'play' && table.legal.length > 1 ? panel : undefined}
>
  {#snippet corner()}
    {#if view.trump}
      <CornerButton label={family.trump()} suit={view.trump} title={t.melds()}><Melds {table} /></CornerButton>
    {:else if prospects}
      <CornerButton suit={null} title={t.ownMelds()}><OwnMelds {prospects} /></CornerButton>
    {/if}
  {/snippet}
  {#snippet state(seat)}
    {#if !view.trump}
      <LastBid calls={view.calls} {seat} />
    {:else if seat === view.bidder}
      <Suit suit={view.trump} /> <b>{view.contract}</b>
      {#if sunk}<Stamp text={family.sunk()} />{/if}
    {:else}
      <b>{taken[seat]}</b> {family.love({ count: taken[seat] })}
    {/if}
  {/snippet}
  {#snippet children(layout)}
    {#if view.trump}
      <Sides {table} {layout}>
        {#snippet state(side)}
          <b>{results[side]}</b>
          {side === view.bidder! % 2 ? t.contract({ bid: view.contract }) : t.points()}
        {/snippet}
      </Sides>
    {/if}
    {#if melding}
      <Panel {layout} width={stage.wide ? 464 : 354}>
        <Melds {table} room={roomIn(layout)} />
      </Panel>
    {/if}
  {/snippet}
</TrickTable>
