<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { PisYediliView } from '../../../wire';

  export { say } from '../advice';
  export { narrateYedili as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';

  export function beat(previous: PisYediliView, view: PisYediliView): Beat {
    const last = view.events.at(-1);
    if (!last || view.phase === 'shuffle') return { sound: 'deal', hold: last && 700 };
    const sound = last.verb === 'pass' ? undefined : last.count > 1 ? 'deal' : 'card';
    return { sound: view.penalty > previous.penalty ? 'slap' : sound, hold: view.phase === 'scored' ? 900 : 0 };
  }
</script>

<script lang="ts">
  import Cards from '../../../kit/Cards.svelte';
  import Corner from '../../../kit/Corner.svelte';
  import { sendWhenForced } from '../../../kit/forced.svelte';
  import { Hand } from '../../../kit/hand.svelte';
  import { cardTable, inAlternatingSuits, ring } from '../../../kit/layout';
  import type { Piece } from '../../../kit/pieces';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import Suit from '../../../kit/Suit.svelte';
  import type { TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import PileButton from '../PileButton.svelte';
  import { heap, passing } from '../piles';
  import SuitPicker from './SuitPicker.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<PisYediliView> = $props();
  const { view, legal } = $derived(table);
  const layout = $derived(cardTable(stage, Math.max(13, view.hand.length)));
  const chairs = $derived(ring(layout, view.seats, table.seat));
  const width = $derived(Math.max(64, layout.card));
  const [stock, pile] = $derived(
    [-1, 1].map((side) => ({ ...layout.middle, x: layout.middle.x + side * width * 0.62 })),
  );
  const last = $derived(view.events.at(-1));
  const hand = new Hand(() => table);
  /** The jack whose suit is being chosen. */
  let naming = $state('');
  const movesOf = (card: string) => legal.filter((move) => move.startsWith(`play ${card} `));
  const stuck = $derived(legal.join() === 'pass');
  const offer = $derived(stuck ? undefined : legal.find((move) => !move.startsWith('play')));
  sendWhenForced(() => table, 'pass');
  $effect(() => {
    if (!movesOf(naming).length) naming = '';
  });

  function inHand(piece: Piece): Piece {
    const own = { ...piece, from: stock };
    if (!movesOf(piece.key).length) return legal.length && !piece.look ? { ...own, look: 'dimmed' } : own;
    const chosen = naming === piece.key;
    const pick = () => ([naming, hand.chosen] = [chosen ? '' : piece.key, null]);
    const drop: Piece['drop'] = (at) => at.y < layout.hand.top - 10 && pick();
    return { ...own, y: piece.y - (chosen ? 20 : 6), look: chosen ? 'chosen' : 'playable', tap: pick, drop };
  }

  const pieces = $derived([
    ...heap(hand.sent ? [...view.discards, hand.sent] : view.discards, pile, width, last && chairs[last.seat]),
    ...(last && last.seat !== table.seat
      ? passing(`drawn ${view.events.length}`, last.count, stock, chairs[last.seat])
      : []),
    ...hand
      .pieces(inAlternatingSuits(view.hand, ['AS', 'AH', 'AD', 'AC']), layout)
      .map(inHand)
      .map((piece) =>
        piece.key === view.drawn && piece.look === 'dimmed' ? { ...piece, look: 'marked' as const } : piece,
      ),
  ]);

  /** The latest event in words, and whose they are. */
  const remark = $derived.by(() => {
    if (!last || view.phase !== 'play') return null;
    if (last.verb === 'pass') return { seat: last.seat, words: t.pass() };
    if (last.count) return { seat: last.seat, words: t.drew({ count: last.count }) };
    const next = (last.seat + view.direction + view.seats) % view.seats;
    return view.turn[0] === next ? null : { seat: next, words: t.skipped() };
  });

  const prompt = $derived.by(() => {
    if (view.phase === 'shuffle') return t.shuffling();
    if (stuck) return t.noFit();
    if (offer || naming) return '';
    return hand.chosen && legal.length ? kit.tapAgain() : undefined;
  });
</script>

<Seats {table} {layout} places={chairs} dealer={view.dealer} handSizes={view.hand_sizes} {prompt}>
  {#snippet state(seat)}
    {const size = $derived(view.hand_sizes[seat])}
    {#if size === 1}<b class="one">{t.lastCard()}</b>{:else}<b>{size}</b> {t.cards()}{/if}
  {/snippet}
</Seats>
<PileButton
  at={stock}
  {width}
  label={t.stock()}
  backs={view.stock}
  live={offer === 'draw'}
  advised={table.advice[0] === 'draw'}
  take={() => (offer === 'draw' ? table.send('draw') : table.explain('draw'))}
/>
<Cards {pieces} />
{#if view.penalty}
  {#key view.penalty}
    <p
      class="spot penalty"
      style:--x={stock.x}
      style:--y={stock.y}
      role="img"
      aria-label={t.penalty({ count: view.penalty })}
    >
      +{view.penalty}
    </p>
  {/key}
{/if}
{#if view.discards.at(-1)?.[0] === 'J' && !hand.sent}
  <p class="spot named" style:--x={pile.x + width * 0.3} style:--y={pile.y + width * 0.5}><Suit suit={view.suit} /></p>
{/if}
<Corner side="left">
  <p class="pill">
    {t.direction()}
    <svg viewBox="0 0 24 24" role="img" aria-label={t.way({ way: view.direction })} style:scale="{view.direction} 1">
      <path d="M19.5 14a8 8 0 1 1-1.6-7.4L20 9m.3-5.5V9.2h-5.7" />
    </svg>
  </p>
</Corner>
<Corner side="right"><p class="pill">{t.suit()} <span class="suit"><Suit suit={view.suit} /></span></p></Corner>
{#if remark && remark.seat !== table.seat}<Says chair={chairs[remark.seat]} {stage} words={remark.words} />{/if}
{#if naming}
  <SuitPicker
    at={{ x: layout.middle.x, y: layout.hand.top - 26 }}
    moves={movesOf(naming)}
    done={(move) => (move ? table.send(move) : (naming = ''))}
  />
{:else if offer}
  <div class="spot offer" style:--x={layout.prompt.x} style:--y={layout.prompt.y - 6}>
    <button class="button" onclick={() => table.send(offer)}>
      {offer === 'draw' ? t.draw({ count: view.penalty }) : t.pass()}
    </button>
  </div>
{/if}

<style>
  .one.one {
    color: var(--brass);
  }
  .penalty {
    z-index: 22;
    display: grid;
    place-items: center;
    width: 52px;
    height: 52px;
    border: 2px solid var(--tea);
    border-radius: 50%;
    background: var(--ivory);
    box-shadow: var(--lift);
    color: var(--tea);
    font: 600 24px var(--serif);
    pointer-events: none;
  }
  .named {
    z-index: 22;
    display: flex;
    border-radius: 50%;
    box-shadow:
      0 0 0 3px var(--brass),
      var(--lift);
    font-size: 27px;
  }
  .suit {
    display: flex;
    font-size: 18px;
  }
  svg {
    width: 26px;
    fill: none;
    stroke: var(--brass);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.4;
    transition: scale calc(var(--travel) * 2);
  }
  .offer {
    z-index: 90;
    white-space: nowrap;
  }
  .offer .button {
    min-width: 110px;
  }
</style>
