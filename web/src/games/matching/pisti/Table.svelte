<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { PistiView } from '../../../wire';

  export { sayPisti as say } from '../advice';
  export { narratePisti as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';

  export function beat(previous: PistiView, view: PistiView): Beat {
    const last = view.plays.at(-1);
    if (!last) return { sound: 'deal' };
    if (last.claim?.outcome === 'waiting') return { sound: 'card' };
    if (last.claim) return { sound: 'slap', hold: 1700 };
    if (last.pisti) return { sound: 'slap', hold: 1300 };
    const dealt = view.stock < previous.stock;
    if (last.captured || view.phase === 'scored') return { sound: dealt ? 'deal' : 'card', hold: 750 };
    return dealt ? { sound: 'deal', hold: 400 } : { sound: 'card' };
  }
</script>

<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import Cards from '../../../kit/Cards.svelte';
  import Corner from '../../../kit/Corner.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import { Hand } from '../../../kit/hand.svelte';
  import Icon from '../../../kit/Icon.svelte';
  import { cardTable, chairAt, places } from '../../../kit/layout';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import Shout from '../../../kit/Shout.svelte';
  import Stock from '../../../kit/Stock.svelte';
  import type { TableProps } from '../../../kit/table';
  import { promptedAtHand } from '../hands';
  import { CORNER_STOCK } from '../piles';
  import Place from '../Place.svelte';
  import Toggle from '../Toggle.svelte';
  import { t as family } from '../words';
  import Answers from './Answers.svelte';
  import { faceDown, faceUp, pileBeforeTaking, pilePieces, trophies } from './pile';
  import { t } from './words';

  const { table, stage }: TableProps<PistiView> = $props();
  const { view } = $derived(table);
  const layout = $derived({ ...promptedAtHand(cardTable(stage, 4)), pack: CORNER_STOCK });
  const where = $derived(places(view.seats, table.seat));
  let claiming = $state(false);
  const isClaim = (move: string) => move.startsWith('claim ');
  const hand = new Hand(() => table, {
    quick: true,
    manner: (move) => (claiming ? move.replace('play', 'claim') : move),
  });
  const sentClaim = $derived(table.pending.find(isClaim)?.split(' ')[1]);
  const last = $derived(view.plays.at(-1));
  const answerer = $derived(last ? (last.seat + view.seats - 1) % view.seats : 0);
  const answering = $derived(table.legal.includes('check'));
  /** While the last card is on show, the counts and hands are as they were before it. */
  const counted = $derived(table.settled ? view : (table.previous ?? view));
  const onTable = $derived(view.pile.length + view.face_down);
  const { middle, card } = $derived(layout);
  let looking = $state(false);

  const pieces = $derived.by(() => {
    const kept = trophies(counted, where, layout);
    const lying = pileBeforeTaking(view);
    const taker = table.settled && !onTable ? view.last_capturer : null;
    const sent = hand.sent ? [faceUp(hand.sent)] : sentClaim ? [faceDown(sentClaim)] : [];
    const pile =
      taker === null
        ? pilePieces([...lying, ...sent], layout, last && where[last.seat])
        : [
            ...pilePieces(lying, layout, undefined)
              .filter(({ key }) => !kept.some((trophy) => trophy.key === key))
              .map((piece) => ({ ...piece, ...layout.seats[where[taker]], width: 30, gone: true })),
            ...pilePieces(sent, layout, undefined),
          ];
    const held = counted.hand.filter((card) => card !== last?.card && card !== sentClaim);
    return [...kept, ...pile, ...hand.pieces(held, layout)];
  });
  const prompt = $derived(answering ? '' : claiming ? t.pickFaceDown() : undefined);
  const besidePile = (side: number, reach: number) =>
    stage.wide
      ? { ...middle, x: middle.x + side * (card * 0.6 + reach) }
      : { ...middle, y: middle.y + card * 0.84 + 36 };
</script>

<Seats {table} {layout} places={where} dealer={view.dealer} handSizes={view.hand_sizes} {prompt}>
  {#snippet state(seat)}
    {const side = $derived(view.sides.findIndex((seats) => seats.includes(seat)))}
    <span class="count"><b>{counted.points[side]}</b> {t.points({ count: counted.points[side] })}</span>
    <span class="count"><i></i><span class="spoken">{t.taken()}</span>{counted.captured[side]}</span>
  {/snippet}
</Seats>
<Place at={middle} width={card * 1.2} />
{#if table.settled && onTable > 1}
  <span
    class="spot pill size"
    style:--x={middle.x + card * 0.6 + 44}
    style:--y={middle.y + card * 0.6}
    role="img"
    aria-label={t.pile({ count: onTable })}
  >
    {onTable}
  </span>
{/if}
<Cards {pieces} />
<Corner side="left"><Stock count={view.stock} label={family.stock()} /></Corner>
{#if view.closed_cards.length}
  <Corner side="right">
    <button class="pill" onclick={() => (looking = true)}>
      <Icon name="eye" />
      <span role="img" aria-label={t.closedWere()}>{stage.wide ? t.closed() : view.closed_cards.length}</span>
    </button>
  </Corner>
{/if}
{#if looking && view.closed_cards.length}
  <Dialog title={t.closedWere()} onclose={() => (looking = false)}>
    <CardRow cards={view.closed_cards.join(' ')} width={80} />
    {#if view.phase === 'play'}<p class="note">{t.onlyYou()}</p>{/if}
  </Dialog>
{/if}
{#if view.face_down && view.turned_up.length > 1}
  {const at = $derived(besidePile(-1, 108))}
  <div class="spot under" style:--x={at.x} style:--y={at.y}>
    <CardRow cards={view.turned_up.slice(0, -1).join(' ')} width={26} /><span>{t.jackUnder()}</span>
  </div>
{/if}
{#if table.legal.some(isClaim)}
  <Toggle {table} at={besidePile(1, 84)} makes={isClaim} bind:on={claiming}>{t.faceDown()}</Toggle>
{/if}
{#if answering && last?.claim}<Answers
    {table}
    at={{ ...layout.prompt, y: layout.prompt.y - (stage.wide ? 0 : 12) }}
    stake={last.claim.stake}
  />{/if}
{#if last?.claim?.outcome === 'waiting'}
  {@render says(last.seat, t.pisti())}
{:else if last?.claim && !table.settled}
  {@render says(answerer, t.answer({ outcome: last.claim.outcome }))}
{/if}
{#if !table.settled && (last?.pisti || last?.claim?.outcome === 'caught')}
  <Shout
    at={{ ...middle, y: middle.y + card * 0.6 }}
    words={last.pisti ? t.pisti() : t.caught()}
    aside={last.pisti ? `+${last.pisti}` : `+${last.claim?.stake} ${table.players[answerer].name}`}
  />
{/if}

{#snippet says(seat: number, words: string)}
  {#if seat !== table.seat}<Says chair={chairAt(layout, where[seat])} {stage} {words} loud />{/if}
{/snippet}

<style>
  .count {
    font-size: 12px;
  }
  .count i {
    display: inline-block;
    width: 8px;
    height: 11px;
    margin: 0 3px -1px;
    border: 1px solid var(--cream);
    border-radius: 2px;
    background: #9c2b1b;
  }
  .size {
    padding: 2px 9px;
  }
  .under {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: 12px;
    line-height: 1.2;
  }
  .under span {
    width: 88px;
  }
</style>
