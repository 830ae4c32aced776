<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { BlofView } from '../../../wire';

  export { sayBlof as say } from '../advice';
  export { narrateBlof as narrate } from '../narration';
  export { tips } from '../tips';
  export { refusals } from './words';

  export function beat(previous: BlofView, view: BlofView): Beat {
    if (previous.phase === 'deal') return { sound: 'deal' };
    if (view.finished.length === previous.finished.length)
      return view.pile_size > previous.pile_size ? { sound: 'card' } : {};
    return view.finished.at(-1)!.shown.length ? { sound: 'slap', hold: 2200 } : { hold: 600 };
  }
</script>

<script lang="ts">
  import Cards from '../../../kit/Cards.svelte';
  import Corner from '../../../kit/Corner.svelte';
  import { Picks } from '../../../kit/hand.svelte';
  import { cardTable, ring } from '../../../kit/layout';
  import type { Piece } from '../../../kit/pieces';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import type { TableProps } from '../../../kit/table';
  import Count from '../Count.svelte';
  import { byRank, promptedIfRoomy, refused } from '../hands';
  import { t as family } from '../words';
  import Controls from './Controls.svelte';
  import { backs, lastThrow } from './pile';
  import Verdict from './Verdict.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<BlofView> = $props();
  /** From this many piles before the limit, they are counted. */
  const NEAR_LIMIT = 20;
  /** The highest that a verdict may lie, and leave the call of the top seat in sight. */
  const UNDER_TOP_SEAT = 160;
  const { view, legal } = $derived(table);
  /** While a finished pile is on show, the hands are as they were before it went. */
  const before = $derived(table.settled ? view : (table.previous ?? view));
  const layout = $derived(promptedIfRoomy(cardTable(stage, Math.max(18, before.hand.length))));
  const chairs = $derived(ring(layout, view.seats, table.seat));
  const middle = $derived({ ...layout.middle, y: layout.middle.y - (stage.wide ? 10 : 0) });
  const width = $derived(Math.max(50, layout.card * 0.9));
  const plate = $derived(
    stage.wide
      ? { ...middle, x: middle.x + width * 1.1 + 58 }
      : { ...middle, y: Math.min(middle.y + width * 0.7 + 14, layout.prompt.y - 54) },
  );
  const picks = new Picks(
    () => table,
    'put',
    () => view.most - view.put.length,
  );
  const ended = $derived(view.pile ? undefined : view.finished.at(-1));
  const spoken = $derived(view.pile ?? (table.settled ? undefined : ended));

  /** A card that cannot be picked says why: a fifth, or any while last cards await an answer. */
  function inHand(piece: Piece): Piece {
    const full = picks.cards.length + view.put.length === view.most;
    if (piece.look === 'chosen' || !(full || piece.look === 'dimmed')) return piece;
    return refused(piece, layout, table, ...picks.moves, `put ${piece.key}`);
  }

  const pieces = $derived.by(() => {
    const sent = table.pending.filter((move) => move.startsWith('put ')).map((move) => move.slice(-2));
    const cards = [...view.put, ...sent];
    const held = byRank(before.hand.filter((card) => !sent.includes(card)));
    const turns = [...(view.pile?.turns ?? []), { seat: table.seat ?? 0, count: cards.length, cards }];
    const taker = ended?.taker ?? null;
    const away = taker === null ? { x: 30, y: 30 } : chairs[taker];
    const going = backs(ended?.turns ?? [], `pile ${view.finished.length - 1}`, middle, width, chairs)
      .filter(({ key }) => !held.includes(key) && !cards.includes(key))
      .map((piece) => (table.settled ? { ...piece, x: away.x, y: away.y, width: 26, gone: true } : piece));
    return [
      ...going,
      ...backs(turns, `pile ${view.finished.length}`, middle, width, chairs),
      ...picks.pieces(held, layout).map(inHand),
    ];
  });

  function saying(seat: number): { words: string; loud?: boolean } | undefined {
    if (!spoken) return;
    if (spoken.shown.length)
      return seat === (lastThrow(spoken).seat + 1) % view.seats ? { words: t.challenge(), loud: true } : undefined;
    const turn = spoken.turns.findLast((each) => each.seat === seat);
    if (turn && !view.turn.includes(spoken.end ? -1 : seat))
      return { words: turn.count ? t.claim({ count: turn.count, rank: spoken.rank }) : family.pass() };
  }

  const prompt = $derived.by(() => {
    if (!legal.length) return;
    if (view.pile || picks.cards.length) return '';
    return stage.wide ? t.pick() : t.lead();
  });
</script>

<Seats {table} {layout} places={chairs} dealer={view.dealer} handSizes={before.hand_sizes} totals={false} {prompt}>
  {#snippet state(seat)}
    {#if view.pile && !view.hand_sizes[seat]}<b>{t.lastCards()}</b>{:else}<Count count={before.hand_sizes[seat]} />{/if}
  {/snippet}
</Seats>
<Cards {pieces} />
{#if view.pile}
  <div class="spot paper claim" style:--x={plate.x} style:--y={plate.y} role="status">
    <h2>{t.claim({ count: lastThrow(view.pile).count, rank: view.pile.rank })}</h2>
    <p class="note">{t.inPile({ count: view.pile_size })}</p>
  </div>
{:else if ended && !table.pending.length && !picks.cards.length && (table.settled || ended.shown.length)}
  <Verdict pile={ended} players={table.players} at={{ ...middle, y: Math.max(middle.y, UNDER_TOP_SEAT) }} />
{/if}
{#each chairs as chair, seat (seat)}
  {const said = $derived(saying(seat))}
  {#if said && seat !== table.seat}<Says {chair} {stage} {...said} />{/if}
{/each}
{#if Number(view.options.piles) - before.finished.length <= NEAR_LIMIT}
  <Corner side="left">
    <p class="pill count">
      {t.pileNumber()}<b>{before.finished.length + Number(!before.over)} / {view.options.piles}</b>
    </p>
  </Corner>
{/if}
{#if legal.length}<Controls {table} {layout} {picks} />{/if}

<style>
  .claim {
    z-index: 30;
    padding: 3px 12px 2px;
    border-radius: 10px;
    text-align: center;
    white-space: nowrap;
  }
  h2 {
    font-size: 20px;
  }
  .note {
    font-size: 13px;
    line-height: 1.15;
  }
  p.pill.count {
    flex-direction: column;
    justify-content: center;
    gap: 0;
    border-radius: 12px;
    line-height: 1.15;
  }
</style>
