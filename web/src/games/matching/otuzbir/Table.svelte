<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { OtuzbirView } from '../../../wire';

  export { say } from '../advice';
  export { narrateOtuzbir as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';

  export function beat(previous: OtuzbirView, view: OtuzbirView): Beat {
    const hold = view.phase === 'scored' ? 1800 : 0;
    if (!view.events.length) return { sound: 'deal', hold };
    return { sound: view.knocker === previous.knocker ? 'card' : 'slap', hold };
  }
</script>

<script lang="ts">
  import Cards from '../../../kit/Cards.svelte';
  import { Hand } from '../../../kit/hand.svelte';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import Suit from '../../../kit/Suit.svelte';
  import type { TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import PileButton from '../PileButton.svelte';
  import { heap, passing } from '../piles';
  import { clothOf, turnedUp } from './cloth';
  import Lives from './Lives.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<OtuzbirView> = $props();
  const { view, legal } = $derived(table);
  const { layout, chairs, card, stock, pile, banner, total, knock, pot } = $derived(
    clothOf(stage, view.seats, table.seat),
  );
  const mode = $derived(String(view.options.mode));
  const last = $derived(view.events.at(-1));
  const out = $derived(table.players.map(({ seat }) => seat).filter((seat) => !view.playing.includes(seat)));
  const suits = $derived(new Set(view.counting.map((held) => held[1])));

  const [discarding, knocking] = ['discard', 'knock'].map((verb) => new Hand(() => table, { verb }));
  /** Whether the coming discard is to be a knock as well. */
  let knockToo = $state(false);
  const mayKnockToo = $derived(view.legal.some((move) => move.startsWith('knock ')));
  const hand = $derived(knockToo ? knocking : discarding);
  $effect(() => {
    if (!mayKnockToo) knockToo = false;
  });

  const pieces = $derived.by(() => {
    const theirs = last && last.seat !== table.seat ? last : undefined;
    const taken = theirs?.verb === 'take' ? [theirs.card!] : [];
    return [
      ...heap(
        hand.sent ? [...view.discards, hand.sent] : view.discards,
        pile,
        card,
        last?.verb === 'discard' ? chairs[last.seat] : undefined,
      ),
      ...(theirs?.verb === 'draw' ? passing(`drawn ${view.events.length}`, 1, stock, chairs[theirs.seat]) : []),
      ...taken.flatMap((face) => turnedUp([face], chairs[theirs!.seat])),
      ...view.shown.flatMap((cards, seat) => (seat === table.seat ? [] : turnedUp(cards, chairs[seat]))),
      ...hand.pieces(view.hand, layout).map((piece) => ({ ...piece, from: stock })),
    ];
  });

  const prompt = $derived.by(() => {
    if (out.includes(table.seat ?? -1)) return t.watching();
    if (legal.includes('take')) return t.start();
    if (legal.length) return hand.chosen ? kit.tapAgain() : t.discard();
  });
  const attempt = (move: string) => () => (legal.includes(move) ? table.send(move) : table.explain(move));
</script>

<Seats
  {table}
  {layout}
  places={chairs}
  dealer={view.dealer}
  handSizes={view.hand_sizes}
  totals={mode === 'penalty'}
  {out}
  {prompt}
>
  {#snippet state(seat)}
    {#if out.includes(seat)}
      {t.out()}
    {:else if view.shown[seat].length}
      {const lost = $derived(
        view.phase === 'scored' && mode !== 'single' && view.lives[seat] < (table.previous?.lives[seat] ?? 0),
      )}
      <b class={{ lost }}>{t.value({ value: view.values[seat] })}</b>
    {:else if mode !== 'single'}
      <Lives left={view.lives[seat]} full={view.full_lives} {mode} />
    {/if}
  {/snippet}
</Seats>
<PileButton
  at={stock}
  width={card}
  label={t.draw()}
  backs={view.stock}
  live={legal.includes('draw')}
  advised={table.advice[0] === 'draw'}
  take={attempt('draw')}
/>
<PileButton
  at={pile}
  width={card}
  label={t.take()}
  live={legal.includes('take')}
  advised={table.advice[0] === 'take'}
  take={attempt('take')}
/>
<Cards {pieces} />
{#if view.hand.length}
  <p class="spot total" style:--x={total.x} style:--y={total.y} role="status">
    <small>
      {t.yourHand()}
      {#if suits.size === 1}<Suit suit={[...suits][0]} />{/if}
    </small>
    <b>{t.value({ value: view.value })}</b>
  </p>
{/if}
{#if view.closed && view.phase === 'play'}
  <div class="spot banner" style:--x={banner.x} style:--y={banner.y} role="status">
    <h2>{t.lastTurn()}</h2>
    <p class="clipped">{t.closed({ why: view.closed, name: table.players[view.knocker ?? 0].name })}</p>
  </div>
{/if}
{#if last && last.seat !== table.seat && view.phase === 'play' && (last.verb === 'knock' || last.verb === 'pass')}
  <Says chair={chairs[last.seat]} {stage} words={t[last.verb]()} loud={last.verb === 'knock'} />
{/if}
{#if mode === 'tokens'}<p class="spot total" style:--x={pot.x} style:--y={pot.y}>
    <small>{t.pot()}</small><b>{view.pot}</b>
  </p>{/if}
{#if view.hand.length && view.phase === 'play'}
  <div class="spot knock" style:--x={knock.x} style:--y={knock.y}>
    {#if mayKnockToo}
      <button class={['button', { plain: !knockToo }]} aria-pressed={knockToo} onclick={() => (knockToo = !knockToo)}>
        {t.knockToo()}
      </button>
    {:else}
      {const move = $derived(view.closed ? 'pass' : 'knock')}
      <button class="button" disabled={!legal.includes(move)} onclick={() => table.send(move)}>{t[move]()}</button>
    {/if}
  </div>
{/if}

<style>
  b.lost {
    padding: 0 8px;
    border-radius: 6px;
    background: var(--tea);
  }
  .total {
    display: grid;
    justify-items: center;
    min-width: 58px;
    padding: 3px 4px 2px;
    border-radius: 10px;
    background: var(--shade);
    white-space: nowrap;
  }
  .total small {
    color: var(--cream-soft);
    font-size: 11px;
  }
  .total b {
    color: var(--brass);
    font: 600 24px/1.1 var(--serif);
  }
  .banner {
    width: 132px;
    padding: 3px 6px;
    border: 1.5px solid var(--brass);
    border-radius: 10px;
    background: var(--tea);
    box-shadow: var(--lift);
    color: var(--ivory);
    font-size: 13px;
    text-align: center;
  }
  h2 {
    font-size: 19px;
  }
  .knock {
    z-index: 90;
  }
  .knock .button {
    width: 92px;
    padding: 0 4px;
  }
</style>
