<script lang="ts">
  import type { Snippet } from 'svelte';
  import Cards from '../../kit/Cards.svelte';
  import Corner from '../../kit/Corner.svelte';
  import { Hand, type Picks } from '../../kit/hand.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { CARD_RATIO, cardTable, fan, inAlternatingSuits, places, type Layout } from '../../kit/layout';
  import type { Piece } from '../../kit/pieces';
  import Seats from '../../kit/Seats.svelte';
  import Suit from '../../kit/Suit.svelte';
  import type { TableProps } from '../../kit/table';
  import { t as kit } from '../../kit/texts';
  import LastTrick from './LastTrick.svelte';
  import { laidOpen, makingRoom, type OpenHand } from './open';
  import { t } from './texts';
  import { keyOnLeaving, played, playedBy, trickPieces, type TrickView } from './trick';

  interface Props extends TableProps<TrickView> {
    state: Snippet<[seat: number]>;
    /** Which way the turn goes. */
    play?: 'left' | 'right';
    /** The largest hand of the game. */
    most?: number;
    /** The viewer's hand, while the view is that of another seat which the viewer plays. */
    own?: string[];
    open?: OpenHand;
    /** Set while cards are being picked rather than played. */
    picks?: Picks;
    /** Cards that have just come into the hand. They are marked until the viewer has played. */
    fresh?: string[];
    prompt?: string;
    /** In place of the trump. */
    corner?: Snippet;
    /** For a decision that is not a card. It lies in the middle, and leaves the hand in sight. */
    panel?: Snippet;
    /** What else lies on the table. */
    extras?: (layout: Layout) => Piece[];
    children?: Snippet<[layout: Layout]>;
  }
  const { table, stage, state: seatState, play = 'right', most = 13, own, open, ...game }: Props = $props();

  const FORCED_MOVE_PAUSE = 600;
  const { view } = $derived(table);
  const where = $derived(places(view.seats, table.seat, play));
  const layout = $derived(open ? makingRoom(cardTable(stage, most), where[open.seat]) : cardTable(stage, most));
  const last = $derived(view.tricks.at(-1));
  const held = $derived(own ?? view.hand);
  const hand = new Hand(() => table);
  let looking = $state(false);

  /** The suits keep the order that they had when dealt, so that a hand never rearranges itself. */
  const sorted = (cards: string[], seat: number | null) =>
    inAlternatingSuits(cards, [...cards, ...playedBy(view, seat)]);

  const handPieces = $derived.by((): Piece[] => {
    if (table.seat !== null && !held.length) {
      return fan(layout, view.hand_sizes[table.seat]).map((spot, index) => {
        return {
          ...spot,
          key: `back ${index}`,
          face: null,
          width: layout.hand.card,
          z: 100 + index,
          from: layout.middle,
        };
      });
    }
    if (!game.picks) return hand.pieces(sorted(held, table.seat), layout);
    const kept = held.filter((card) => !table.pending.some((move) => move.endsWith(card)));
    return game.picks.pieces(inAlternatingSuits(kept, held), layout);
  });

  const openPieces = $derived.by(() => {
    if (!open) return [];
    const pieces = hand.pieces(sorted(open.cards, open.seat), layout);
    const inert = ({ key, face, x, y, z, width, advised }: Piece) => ({ key, face, x, y, z, width, advised });
    return laidOpen(view.seat === open.seat ? pieces : pieces.map(inert), where[open.seat], layout);
  });

  const sent = $derived.by(() => {
    if (!hand.sent || view.seat === null) return [];
    const key = keyOnLeaving(hand.sent, view.hand.toSpliced(view.hand.indexOf(hand.sent), 1));
    return [played(hand.sent, key, view.seats, where[view.seat], layout)];
  });

  const pieces = $derived.by(() => {
    const inSight = new Map([[table.seat, held], ...(open ? [[open.seat, open.cards] as const] : [])]);
    const tricks = trickPieces(table, where, layout, inSight);
    return [...tricks, ...sent, ...handPieces, ...openPieces, ...(game.extras?.(layout) ?? [])];
  });

  const marked = $derived(playedBy(view, table.seat).length ? [] : (game.fresh ?? []));

  $effect(() => {
    const [move] = table.legal;
    if (table.legal.length !== 1 || (view.hand.length !== 1 && move !== 'pass')) return;
    const timer = setTimeout(() => table.send(move), table.paced(FORCED_MOVE_PAUSE));
    return () => clearTimeout(timer);
  });
</script>

<Seats
  {table}
  {layout}
  places={where}
  dealer={view.dealer}
  handSizes={view.hand_sizes.map((size, seat) => (seat === open?.seat ? 0 : size))}
  prompt={game.panel ? '' : hand.chosen && table.legal.length && game.prompt !== '' ? kit.tapAgain() : game.prompt}
  state={seatState}
/>
<Cards {pieces} />
{#each handPieces.filter(({ key }) => marked.includes(key)) as { key, x, y, z, width } (key)}
  <mark class="spot" style:--x={x - width / 2 + 14} style:--y={y - (width * CARD_RATIO) / 2 - 3} style:z-index={z}>
    {t.fresh()}
  </mark>
{/each}
<Corner side="left">
  {#if game.corner}
    {@render game.corner()}
  {:else if view.trump}
    <p class="pill">{t.trump()} <Suit suit={view.trump} /></p>
  {/if}
</Corner>
{#if last}
  <Corner side="right">
    <button class="pill" onclick={() => (looking = true)}><Icon name="eye" />{t.lastTrick()}</button>
  </Corner>
  {#if looking}<LastTrick {table} trick={last} onclose={() => (looking = false)} />{/if}
{/if}
{@render game.children?.(layout)}
{#if game.panel}
  <div class="spot paper panel" style:--x={layout.middle.x} style:--y={layout.panel}>{@render game.panel()}</div>
{/if}

<style>
  .panel {
    z-index: 95;
    width: 344px;
    padding: 6px 8px 8px;
    translate: -50% -100%;
  }
  mark {
    padding: 0 3px;
    border-radius: 4px;
    background: var(--tea);
    color: var(--ivory);
    font-size: 10px;
    font-weight: 750;
    line-height: 13px;
    pointer-events: none;
  }
</style>
