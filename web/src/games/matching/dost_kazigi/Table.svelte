<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { DostKazigiView } from '../../../wire';

  export { say } from '../advice';
  export { narrateKazik as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Recap } from './Recap.svelte';

  export function beat(previous: DostKazigiView, view: DostKazigiView): Beat {
    const last = view.plays.at(-1);
    if (!last) return { sound: 'deal' };
    const dealt = view.stock < previous.stock;
    const hold = last.victim !== null || dealt || view.phase === 'scored' ? 650 : 0;
    if (last.victim !== null && last.victim === view.seat) return { sound: 'slap', hold };
    return { sound: dealt ? 'deal' : 'card', hold };
  }
</script>

<script lang="ts">
  import Card from '../../../kit/Card.svelte';
  import Corner from '../../../kit/Corner.svelte';
  import { Hand } from '../../../kit/hand.svelte';
  import Pieces from '../../../kit/Pieces.svelte';
  import type { Piece } from '../../../kit/pieces';
  import Seats from '../../../kit/Seats.svelte';
  import Stock from '../../../kit/Stock.svelte';
  import type { TableProps } from '../../../kit/table';
  import { byRank } from '../hands';
  import Place from '../Place.svelte';
  import { t as family } from '../words';
  import { clothOf, lying } from './cloth';
  import { t } from './words';

  const { table, stage }: TableProps<DostKazigiView> = $props();
  const hand = new Hand(() => table, { quick: true });
  /** While a card is on show, the table is as it was before, with what the card matches marked. */
  const view = $derived(table.settled ? table.view : (table.previous ?? table.view));
  const showing = $derived(view === table.view ? undefined : table.view.plays.at(-1));
  const cloth = $derived(clothOf(stage, table.seat, view.open_cards.length > 0));
  const { layout, card } = $derived(cloth);

  const pieces = $derived.by(() => {
    const face = showing?.card ?? hand.sent;
    const all: Piece[] = [
      ...lying(view, cloth).map((piece) =>
        showing?.loaded.includes(piece.key) ? { ...piece, look: 'marked' as const } : piece,
      ),
      ...hand.pieces(byRank(view.hand.filter((held) => held !== face)), layout),
    ];
    const from = showing && cloth.chairs[showing.seat];
    const at = { x: cloth.discards.x + card * 0.45, y: cloth.discards.y + card * 0.2 };
    if (face) all.push({ key: face, face, width: card * 1.1, ...at, z: 60, angle: 10, from });
    return all;
  });
</script>

<Seats {table} {layout} places={cloth.chairs} dealer={view.dealer} handSizes={view.hand_sizes} totals={false}>
  {#snippet state(seat)}{t.total()} <b>{view.scores[seat]}</b>{/snippet}
</Seats>
<Place at={cloth.discards} width={card} name={t.discards()} />
{#each cloth.piles as at, seat (seat)}<Place {at} width={card} name={t.penalty()} shaded />{/each}
{#if view.open_cards.length && (stage.wide || stage.height > 640)}
  <p class="spot caption" style:--x={cloth.open.x} style:--y={cloth.open.y - card * 0.7 - 11}>{t.opened()}</p>
{/if}
<!-- In one row with the open cards, the top discard would pass for a fifth. -->
{#if view.open_cards.length && view.discards.length && stage.wide}
  <p class="spot caption" style:--x={cloth.discards.x} style:--y={cloth.open.y - card * 0.7 - 11}>{t.discards()}</p>
{/if}
<Pieces {pieces}>
  {#snippet face(piece)}
    {const heavy = $derived(view.heavy[piece.key[0]])}
    <Card card={piece.face} />
    {#if heavy}<span class="heavy" style:font-size="{Math.max(11, piece.width / 5.5)}px">{heavy}</span>{/if}
  {/snippet}
</Pieces>
{#each cloth.piles as at, seat (seat)}
  {const [count, points] = $derived([view.on_top[seat], view.penalties[seat]])}
  <p
    class={['spot tally', { spoken: !points, fresh: view.plays.at(-1)?.victim === seat }]}
    style:--x={at.x}
    style:--y={at.y + card * 0.7 + 3}
    role="img"
    aria-label={t.pile({ name: table.players[seat].name, count, points })}
  >
    {count} / {points}
  </p>
{/each}
<Corner side="left"><Stock count={view.stock} label={family.stock()} /></Corner>

<style>
  .caption {
    color: var(--cream-soft);
    font-size: 12px;
  }
  .heavy {
    position: absolute;
    top: 40%;
    left: 0;
    padding: 0 0.3em 0 0.2em;
    border-radius: 0 0.5em 0.5em 0;
    background: var(--tea);
    color: var(--ivory);
    font-weight: 800;
  }
  .tally {
    z-index: 50;
    padding: 0 8px;
    border-radius: 8px;
    background: var(--ink);
    box-shadow: 0 1px 3px #0007;
    color: var(--ivory);
    font-weight: 800;
    transition: background var(--travel);
    white-space: nowrap;
  }
  .fresh {
    background: var(--tea);
  }
</style>
