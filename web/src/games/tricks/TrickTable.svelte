<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '../../kit/boxes';
  import Card from '../../kit/Card.svelte';
  import Corner from '../../kit/Corner.svelte';
  import { sendWhenForced } from '../../kit/forced.svelte';
  import { Hand, type Picks } from '../../kit/hand.svelte';
  import { cardTable, fan, inAlternatingSuits, places, type Layout } from '../../kit/layout';
  import type { Piece } from '../../kit/pieces';
  import Pieces from '../../kit/Pieces.svelte';
  import Seats from '../../kit/Seats.svelte';
  import Suit from '../../kit/Suit.svelte';
  import type { TableProps } from '../../kit/table';
  import { t as kit } from '../../kit/texts';
  import LastTrick from './LastTrick.svelte';
  import { laidOpen, makingRoom, type OpenHand } from './open';
  import Panel from './Panel.svelte';
  import Proclamation from './Proclamation.svelte';
  import { t } from './texts';
  import { beforeTheLead, keyOnLeaving, played, playedBy, trickPieces, type TrickView } from './trick';

  interface Props extends TableProps<TrickView> {
    state: Snippet<[seat: number]>;
    /** Which way the turn goes. */
    play?: 'left' | 'right';
    /** The largest hand of the game. */
    most?: number;
    /** The game's own changes to where things lie. */
    arrange?: (layout: Layout) => Layout;
    /** The viewer's hand, while the view is that of another seat which the viewer plays. */
    own?: string[];
    open?: OpenHand;
    /** Another seat plays the viewer's cards, so they take no touch. */
    sitsOut?: boolean;
    /** Set while cards are being picked rather than played. */
    picks?: Picks;
    /** Cards that have just come into the hand. They are marked until the viewer has played. */
    fresh?: string[];
    /** Cards that the viewer has passed or buried, and where they went. */
    parted?: { cards: string[]; to: (layout: Layout) => Point };
    /** Who named the trumps or the game, once that is done. */
    named?: { by: string; game?: string };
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

  /** On a tall phone the trick lies this much lower, clear of what hangs under the side seats. */
  const LOWER = 22;
  /** The phases in which no card shows what another seat is about, so words must. */
  const SPOKEN = ['bid', 'trump', 'bury'];
  const { view } = $derived(table);
  const where = $derived(places(view.seats, table.seat, play));
  const layout = $derived.by(() => {
    const plain = cardTable(stage, most);
    if (!stage.wide && stage.height > 660) plain.middle.y += LOWER;
    const roomy = open ? makingRoom(plain, where[open.seat]) : plain;
    return game.arrange?.(roomy) ?? roomy;
  });
  const bottom = $derived(table.seat ?? 0);
  const last = $derived(view.tricks.at(-1));
  const held = $derived(own ?? view.hand);
  const hand = new Hand(() => table);
  const picked = $derived(game.picks ? table.pending.map((move) => move.slice(-2)) : []);

  sendWhenForced(
    () => table,
    () => view.hand.length === 1 || table.legal[0] === 'pass',
  );

  /** The suits keep the order that they had when dealt, so that a hand never rearranges itself. */
  const sorted = (cards: string[], seat: number | null) =>
    inAlternatingSuits(cards, [...cards, ...playedBy(view, seat)]);

  /** The hand at the bottom, to a spectator or to a player who has not yet looked. */
  const backs = (): Piece[] =>
    fan(layout, open?.seat === bottom ? 0 : view.hand_sizes[bottom]).map((spot, index) => ({
      ...spot,
      key: `back ${index}`,
      face: null,
      width: layout.hand.card,
      z: 100 + index,
      from: layout.middle,
    }));

  const inert = ({ key, face, x, y, z, width, angle, advised }: Piece) => ({
    key,
    face,
    x,
    y,
    z,
    width,
    angle,
    advised,
  });

  const handPieces = $derived.by(() => {
    if (!held.length) return backs();
    if (game.sitsOut) return hand.pieces(sorted(held, table.seat), layout).map(inert);
    if (!game.picks) return hand.pieces(sorted(held, table.seat), layout);
    const kept = held.filter((card) => !picked.includes(card));
    return game.picks.pieces(inAlternatingSuits(kept, held), layout);
  });

  const openPieces = $derived.by(() => {
    if (!open) return [];
    const pieces = hand.pieces(sorted(open.cards, open.seat), layout);
    return laidOpen(view.seat === open.seat ? pieces : pieces.map(inert), where[open.seat], layout);
  });

  const sent = $derived.by(() => {
    if (!hand.sent || view.seat === null) return [];
    const key = keyOnLeaving(hand.sent, view.hand.toSpliced(view.hand.indexOf(hand.sent), 1));
    return [played(hand.sent, key, view.seats, where[view.seat], layout)];
  });

  const parted = $derived.by((): Piece[] => {
    if (!game.parted || !beforeTheLead(view)) return [];
    const { cards, to } = game.parted;
    return [...cards, ...picked].map((card) => ({
      ...to(layout),
      key: card,
      face: card,
      width: 30,
      z: 99,
      gone: true,
    }));
  });

  const pieces = $derived.by(() => {
    const inSight = new Map([[table.seat, held], ...(open ? [[open.seat, open.cards] as const] : [])]);
    const tricks = trickPieces(table, where, layout, inSight);
    return [...tricks, ...sent, ...parted, ...handPieces, ...openPieces, ...(game.extras?.(layout) ?? [])];
  });

  const marked = $derived(playedBy(view, table.seat).length || hand.sent ? [] : (game.fresh ?? []));

  const prompt = $derived.by(() => {
    if (game.panel) return '';
    if (hand.chosen && table.legal.length) return kit.tapAgain();
    const awaited = table.settled && !view.over && !view.legal.length && table.players[view.turn[0]];
    return awaited && SPOKEN.includes(view.phase) ? t.awaiting({ phase: view.phase, name: awaited.name }) : game.prompt;
  });
</script>

<Seats
  {table}
  {layout}
  places={where}
  dealer={view.dealer}
  handSizes={view.hand_sizes.map((size, seat) => (seat === open?.seat || seat === bottom ? 0 : size))}
  {prompt}
  state={seatState}
/>
{#if game.named && !game.panel && !hand.sent && beforeTheLead(view)}
  <Proclamation {layout} trump={view.trump} {...game.named} />
{/if}
<Pieces {pieces}>
  {#snippet face({ key, face })}
    <Card card={face} />{#if marked.includes(key)}<mark>{t.fresh()}</mark>{/if}
  {/snippet}
</Pieces>
<Corner side="left">
  {#if game.corner}
    {@render game.corner()}
  {:else if view.trump}
    <p class="pill"><span class="trump"><Suit suit={view.trump} /><small>{t.trump()}</small></span></p>
  {/if}
</Corner>
{#if last}<LastTrick {table} trick={last} />{/if}
{@render game.children?.(layout)}
{#if game.panel}<Panel {layout}>{@render game.panel()}</Panel>{/if}

<style>
  .trump {
    display: grid;
    justify-items: center;
    min-width: 30px;
    font-size: 16px;
    line-height: 1;
  }
  small {
    font-size: 12px;
  }
  /* Under the index, in the strip of a card that its neighbours leave in sight. */
  mark {
    position: absolute;
    top: 38%;
    left: 0;
    padding: 0 3px 1px 2px;
    border-radius: 0 4px 4px 0;
    background: var(--baize);
    color: var(--ivory);
    font-size: 10px;
    font-weight: 750;
    line-height: 13px;
  }
</style>
