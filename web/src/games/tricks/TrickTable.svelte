<script lang="ts">
  import type { Snippet } from 'svelte';
  import Cards from '../../kit/Cards.svelte';
  import Corner from '../../kit/Corner.svelte';
  import { Hand } from '../../kit/hand.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { cardTable, inAlternatingSuits, places } from '../../kit/layout';
  import Seats from '../../kit/Seats.svelte';
  import Suit from '../../kit/Suit.svelte';
  import type { TableProps } from '../../kit/table';
  import { t as kit } from '../../kit/texts';
  import LastTrick from './LastTrick.svelte';
  import { t } from './texts';
  import { played, playerOf, trickPieces, type TrickView } from './trick';

  interface Props extends TableProps<TrickView> {
    trump: string | null;
    state: Snippet<[seat: number]>;
    /** Buttons for a decision that is not a card. They lie in the middle, and leave the hand in sight. */
    panel?: Snippet;
  }
  const { table, stage, trump, state: seatState, panel }: Props = $props();

  const LAST_CARD_PAUSE = 600;
  const { view } = $derived(table);
  const layout = $derived(cardTable(stage, 13));
  const where = $derived(places(view.seats, table.seat));
  const last = $derived(view.tricks.at(-1));
  const hand = new Hand(() => table);
  let looking = $state(false);

  /** The suits keep the order that they had when dealt, so that the hand never rearranges itself. */
  const sorted = $derived.by(() => {
    const tricks = view.trick ? [...view.tricks, view.trick] : view.tricks;
    const own = tricks.flatMap((trick) =>
      trick.cards.filter((_, order) => playerOf(trick, order, view.seats) === table.seat),
    );
    return inAlternatingSuits(view.hand, [...view.hand, ...own]);
  });

  const pieces = $derived([
    ...(last ? trickPieces(last, where, layout, table.settled) : []),
    ...(view.trick ? trickPieces(view.trick, where, layout) : []),
    ...(hand.sent ? [played(hand.sent, view.seats, 'bottom', layout)] : []),
    ...hand.pieces(sorted, layout),
  ]);

  $effect(() => {
    const [move] = table.legal;
    if (view.hand.length !== 1 || table.legal.length !== 1) return;
    const timer = setTimeout(() => table.send(move), table.paced(LAST_CARD_PAUSE));
    return () => clearTimeout(timer);
  });
</script>

<Seats
  {table}
  {layout}
  places={where}
  dealer={view.dealer}
  handSizes={view.hand_sizes}
  prompt={panel ? '' : hand.chosen && table.legal.length ? kit.tapAgain() : undefined}
  state={seatState}
/>
<Cards {pieces} />
{#if trump}<Corner side="left"><p class="pill">{t.trump()} <Suit suit={trump} /></p></Corner>{/if}
{#if last}
  <Corner side="right">
    <button class="pill" onclick={() => (looking = true)}><Icon name="eye" />{t.lastTrick()}</button>
  </Corner>
  {#if looking}<LastTrick {table} trick={last} onclose={() => (looking = false)} />{/if}
{/if}
{#if panel}
  <div class="spot paper panel" style:--x={layout.middle.x} style:--y={layout.panel}>{@render panel()}</div>
{/if}

<style>
  .panel {
    z-index: 95;
    width: 344px;
    padding: 6px 8px 8px;
    translate: -50% -100%;
  }
</style>
