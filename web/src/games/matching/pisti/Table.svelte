<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { PistiView } from '../../../wire';

  export { say } from '../advice';
  export { narratePisti as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';

  export function beat(previous: PistiView, view: PistiView): Beat {
    const last = view.plays.at(-1);
    if (!last) return { sound: 'deal' };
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
  import { cardTable, places } from '../../../kit/layout';
  import Seats from '../../../kit/Seats.svelte';
  import Shout from '../../../kit/Shout.svelte';
  import Stock from '../../../kit/Stock.svelte';
  import type { TableProps } from '../../../kit/table';
  import { promptedAtHand } from '../hands';
  import { CORNER_STOCK } from '../piles';
  import Place from '../Place.svelte';
  import { t as family } from '../words';
  import { pileBeforeTaking, pilePieces, trophies } from './pile';
  import { t } from './words';

  const { table, stage }: TableProps<PistiView> = $props();
  const { view } = $derived(table);
  const layout = $derived({ ...promptedAtHand(cardTable(stage, 4)), pack: CORNER_STOCK });
  const where = $derived(places(view.seats, table.seat));
  const hand = new Hand(() => table, { quick: true });
  const last = $derived(view.plays.at(-1));
  /** While the last card is on show, the counts and hands are as they were before it. */
  const counted = $derived(table.settled ? view : (table.previous ?? view));
  const onTable = $derived(view.pile.length + view.face_down);
  const { middle, card } = $derived(layout);
  let looking = $state(false);

  const pieces = $derived.by(() => {
    const kept = trophies(view, where, layout, counted.plays.length);
    const lying = pileBeforeTaking(view);
    const taker = table.settled && !onTable ? view.last_capturer : null;
    const sent = hand.sent ? [hand.sent] : [];
    const pile =
      taker === null
        ? pilePieces([...lying, ...sent], layout, last && where[last.seat])
        : [
            ...pilePieces(lying, layout, undefined)
              .filter(({ key }) => !kept.some((trophy) => trophy.key === key))
              .map((piece) => ({ ...piece, ...layout.seats[where[taker]], width: 30, gone: true })),
            ...pilePieces(sent, layout, undefined),
          ];
    const held = counted.hand.filter((card) => card !== last?.card);
    return [...kept, ...pile, ...hand.pieces(held, layout)];
  });
</script>

<Seats {table} {layout} places={where} dealer={view.dealer} handSizes={view.hand_sizes}>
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
  {const at = $derived(
    stage.wide ? { ...middle, x: middle.x - card * 0.6 - 108 } : { ...middle, y: middle.y + card * 0.84 + 28 },
  )}
  <div class="spot under" style:--x={at.x} style:--y={at.y}>
    <CardRow cards={view.turned_up.slice(0, -1).join(' ')} width={26} /><span>{t.jackUnder()}</span>
  </div>
{/if}
{#if !table.settled && last?.pisti}
  <Shout at={{ ...middle, y: middle.y + card * 0.6 }} words={t.pisti()} aside="+{last.pisti}" />
{/if}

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
