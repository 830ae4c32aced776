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
    return { sound: view.penalty > previous.penalty ? 'slap' : sound, hold: view.phase === 'scored' ? 1400 : 0 };
  }
</script>

<script lang="ts">
  import CallButton from '../../../kit/CallButton.svelte';
  import { Calls } from '../../../kit/calls.svelte';
  import Cards from '../../../kit/Cards.svelte';
  import Corner from '../../../kit/Corner.svelte';
  import { sendWhenForced } from '../../../kit/forced.svelte';
  import { Hand } from '../../../kit/hand.svelte';
  import { cardTable, inAlternatingSuits } from '../../../kit/layout';
  import { faceOf, passing, type Piece } from '../../../kit/pieces';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import Shout from '../../../kit/Shout.svelte';
  import Suit from '../../../kit/Suit.svelte';
  import type { TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import Count from '../Count.svelte';
  import { doing, promptedIfRoomy, refused } from '../hands';
  import PileButton from '../PileButton.svelte';
  import { heap, sideBySide } from '../piles';
  import Toggle from '../Toggle.svelte';
  import { t as family } from '../words';
  import { chairsAt } from './chairs';
  import Direction from './Direction.svelte';
  import { remarkOn } from './remark';
  import SuitPicker from './SuitPicker.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<PisYediliView> = $props();
  /** A pass may follow a draw at once, so the two buttons lie side by side and never in one place. */
  const OFFERED_AT: Record<string, number> = { draw: -38, pass: 57 };
  const { view, legal } = $derived(table);
  const layout = $derived(promptedIfRoomy(cardTable(stage, Math.max(13, view.hand.length))));
  const chairs = $derived(chairsAt(layout, view.seats, table.seat));
  const crowded = $derived(view.seats > 4);
  const width = $derived(crowded && !stage.wide ? 64 : Math.max(64, layout.card));
  const [stock, pile] = $derived(sideBySide(layout.middle, width));
  const last = $derived(view.events.at(-1));
  let calling = $state(false);
  const isCall = (move: string) => move.endsWith(' tek');
  const manner = (move: string) => (calling ? `${move} tek` : move);
  const hand = new Hand(() => table, { manner });
  const calls = new Calls(() => table);
  /** The key of the jack whose suit is being chosen. */
  let naming = $state('');
  const movesOf = (key: string) => legal.filter((move) => move.startsWith(`play ${faceOf(key)} `) && !isCall(move));
  const mayPlay = $derived(legal.some((move) => move.startsWith('play ')));
  const stuck = $derived(legal.join() === 'pass');
  const offer = $derived(stuck ? undefined : legal.find((move) => !move.startsWith('play')));
  sendWhenForced(() => table, 'pass');
  // Before the hand drops a jack that was chosen ahead of the turn, as it would for want of a suit.
  $effect.pre(() => {
    if (hand.chosen && movesOf(hand.chosen).length) [naming, hand.chosen] = [hand.chosen, null];
  });
  $effect(() => {
    if (!movesOf(naming).length) naming = '';
  });

  function inHand(piece: Piece): Piece {
    const { key } = piece;
    if (legal.length && !mayPlay)
      return { ...refused(piece, layout, table, `play ${piece.face}`), look: key === view.drawn ? 'marked' : 'dimmed' };
    if (!movesOf(key).length) return piece;
    const chosen = naming === key;
    const jack = doing(piece, layout, () => ([naming, hand.chosen] = [chosen ? '' : key, null]));
    return { ...jack, y: piece.y - (chosen ? 20 : 6), look: chosen ? 'chosen' : 'playable' };
  }

  const twoPacks = $derived(view.stock + view.discards.length + view.hand_sizes.reduce((sum, size) => sum + size) > 52);
  const inHandAt = $derived({ x: layout.middle.x, y: layout.hand.top + layout.hand.card * 0.6 });
  const thrownFrom = $derived(hand.sent || last?.seat === table.seat ? inHandAt : last && chairs[last.seat]);
  const pieces = $derived([
    ...heap(hand.sent ? [...view.discards, hand.sent] : view.discards, pile, width, thrownFrom, twoPacks),
    ...(last && last.seat !== table.seat
      ? passing(`drawn ${view.events.length}`, last.count, stock, chairs[last.seat])
      : []),
    ...hand.pieces(inAlternatingSuits(view.hand, ['AS', 'AH', 'AD', 'AC']), { ...layout, pack: stock }).map(inHand),
  ]);

  const remark = $derived(remarkOn(view));
  /** Where the call is the player's duty, the table does not make it for them. */
  const isAnnounced = (seat: number) =>
    !view.options.tek || view.events.findLast((event) => event.seat === seat && event.card)?.tek === 'called';

  const prompt = $derived.by(() => {
    if (view.phase === 'shuffle') return t.shuffling();
    if (stuck) return view.silent.includes(table.seat!) ? t.silentPass() : t.noFit();
    if (offer || naming) return '';
    if (legal.length) return hand.chosen ? kit.tapAgain() : undefined;
    return remark?.seat === table.seat && last?.seat !== table.seat ? t.youSkipped() : undefined;
  });
</script>

<Seats {table} {layout} places={chairs} dealer={view.dealer} handSizes={view.hand_sizes} {prompt}>
  {#snippet state(seat)}
    {const size = $derived(view.hand_sizes[seat])}
    {#if view.silent.includes(seat)}
      <span class="silent">{t.silent()}</span>
    {:else if size === 1 && isAnnounced(seat)}
      <b class="one">{t.lastCard()}</b>
    {:else}
      <Count count={size} />
    {/if}
  {/snippet}
</Seats>
{#if view.seats > 2}<Direction at={layout.middle} {width} way={view.direction} />{/if}
<PileButton {table} move="draw" at={stock} {width} label={family.stock()} backs={view.stock} />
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
{#snippet currentSuit()}<p class="pill">{t.suit()} <span class="suit"><Suit suit={view.suit} /></span></p>{/snippet}
{#if crowded && stage.wide}
  <div class="spot beside-pile" style:--x={pile.x + width / 2 + 62} style:--y={pile.y}>{@render currentSuit()}</div>
{:else}
  <Corner side="right">{@render currentSuit()}</Corner>
{/if}
{#if remark && remark.seat !== table.seat}<Says
    chair={chairs[remark.seat]}
    {stage}
    words={remark.words}
    loud={remark.loud}
  />{/if}
{#if view.options.tek && view.hand.length === 2 && view.phase !== 'scored' && !hand.sent}
  <Toggle {table} at={{ ...inHandAt, x: inHandAt.x + layout.hand.card + 52 }} makes={isCall} bind:on={calling}>
    {t.tek()}
  </Toggle>
{/if}
{#if naming}
  <SuitPicker
    at={{ x: layout.middle.x, y: stage.wide ? layout.hand.top - 22 : layout.panel }}
    moves={movesOf(naming)}
    done={(move) => (move ? table.send(manner(move)) : (naming = ''))}
  />
{:else if offer}
  <div class={['spot offer', offer]} style:--x={layout.prompt.x + OFFERED_AT[offer]} style:--y={layout.prompt.y - 6}>
    {const words = $derived(offer === 'draw' ? t.draw({ count: view.penalty }) : family.pass())}
    {#if mayPlay}
      <CallButton {calls} move={offer}>{words}</CallButton>
    {:else}
      <button class="button" onclick={() => table.send(offer)}>{words}</button>
    {/if}
  </div>
{/if}
{#if view.phase === 'scored' && !table.settled}
  {const winner = $derived(table.players[view.hand_sizes.indexOf(0)])}
  <Shout
    at={{ ...layout.middle, y: layout.middle.y + width * 0.7 }}
    words={winner ? t.out() : t.closed()}
    aside={winner?.name}
  />
{/if}

<style>
  .one.one {
    color: var(--brass);
  }
  .silent {
    color: var(--ivory);
    font-style: italic;
  }
  .penalty {
    z-index: 22;
    display: grid;
    place-items: center;
    width: 52px;
    height: 52px;
    border: 2px solid var(--tea);
    border-radius: 50%;
    animation: grow 260ms var(--ease);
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
  .beside-pile .pill {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .suit {
    display: flex;
    font-size: 18px;
  }
  .offer {
    --call-width: 110px;
    z-index: 90;
    white-space: nowrap;
  }
  .pass {
    --call-width: 72px;
  }
  .offer .button {
    min-width: var(--call-width);
  }
  @keyframes grow {
    from {
      scale: 1.8;
    }
  }
</style>
