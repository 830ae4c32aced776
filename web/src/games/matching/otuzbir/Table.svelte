<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { OtuzbirView } from '../../../wire';

  export { say } from '../advice';
  export { narrateOtuzbir as narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Recap } from './Recap.svelte';
  export { refusals } from './words';

  export function beat(previous: OtuzbirView, view: OtuzbirView): Beat {
    const hold = view.phase === 'scored' ? 2200 : 0;
    if (!view.events.length) return { sound: 'deal', hold };
    if (view.closed !== previous.closed) return { sound: 'slap', hold };
    return { sound: view.events.at(-1)!.verb === 'pass' ? undefined : 'card', hold };
  }
</script>

<script lang="ts">
  import CallButton from '../../../kit/CallButton.svelte';
  import { Calls } from '../../../kit/calls.svelte';
  import Cards from '../../../kit/Cards.svelte';
  import { Hand } from '../../../kit/hand.svelte';
  import { passing } from '../../../kit/pieces';
  import Says from '../../../kit/Says.svelte';
  import Seats from '../../../kit/Seats.svelte';
  import Shout from '../../../kit/Shout.svelte';
  import type { TableProps } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import { refused } from '../hands';
  import PileButton from '../PileButton.svelte';
  import { heap } from '../piles';
  import { t as family } from '../words';
  import { clothOf, turnedUp } from './cloth';
  import Figure from './Figure.svelte';
  import Standing from './Standing.svelte';
  import { t } from './words';

  const { table, stage }: TableProps<OtuzbirView> = $props();
  const { view, legal } = $derived(table);
  const { layout, chairs, card, stock, pile, banner, total, knock, pot } = $derived(
    clothOf(stage, view.seats, table.seat),
  );
  const { mode } = $derived(view.options);
  const last = $derived(view.events.at(-1));
  const out = $derived(table.players.map(({ seat }) => seat).filter((seat) => !view.playing.includes(seat)));
  const suits = $derived([...new Set(view.counting.map((held) => held[1]))]);
  const thirtyOne = $derived(view.closed === 'thirty_one' && !table.settled ? view.values.indexOf(31) : -1);

  const [discarding, knocking] = ['discard', 'knock'].map((verb) => new Hand(() => table, { verb }));
  /** Whether the coming discard is to be a knock as well. */
  let knockToo = $state(false);
  const mayKnockToo = $derived(view.legal.some((move) => move.startsWith('knock ')));
  const hand = $derived(knockToo ? knocking : discarding);
  $effect(() => {
    if (!mayKnockToo) knockToo = false;
  });

  const calls = new Calls(() => table);
  const mustDraw = $derived(legal.includes('take'));
  const pieces = $derived.by(() => {
    const theirs = last && last.seat !== table.seat ? last : undefined;
    const held = hand
      .pieces(view.hand, layout)
      .map((piece) => (mustDraw ? refused(piece, layout, table, `discard ${piece.key}`) : piece));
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
      ...held,
    ];
  });

  const prompt = $derived.by(() => {
    if (out.includes(table.seat ?? -1)) return t.watching();
    if (mustDraw) return t.start();
    if (legal.length) return hand.chosen ? kit.tapAgain() : t.discard();
  });
  const wordFor = (move: string) => (move === 'knock' ? t.knock() : family.pass());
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
  {#snippet state(seat)}<Standing {table} {seat} />{/snippet}
</Seats>
<PileButton {table} move="draw" at={stock} width={card} label={t.draw()} backs={view.stock} />
<PileButton {table} move="take" at={pile} width={card} label={t.take()} />
<Cards {pieces} />
{#if view.hand.length}
  <Figure
    at={total}
    name={t.yourHand()}
    figure={t.value({ value: view.value })}
    suit={suits.length === 1 ? suits[0] : undefined}
  />
{/if}
{#if view.closed && view.phase === 'play'}
  <div class="spot banner" style:--x={banner.x} style:--y={banner.y} role="status">
    <h2>{t.lastTurn()}</h2>
    <p class="clipped">{t.closed({ why: view.closed, name: table.players[view.knocker ?? 0].name })}</p>
  </div>
{/if}
{#if last && last.seat !== table.seat && view.phase === 'play' && (last.verb === 'knock' || last.verb === 'pass')}
  <Says chair={chairs[last.seat]} {stage} words={wordFor(last.verb)} loud={last.verb === 'knock'} />
{/if}
{#if mode === 'tokens'}<Figure at={pot} name={t.pot()} figure={t.value({ value: view.pot })} />{/if}
{#if thirtyOne >= 0}<Shout at={layout.middle} words={t.made()} aside={table.players[thirtyOne].name} />{/if}
{#if table.id && view.hand.length && view.phase === 'play'}
  <div class="spot knock" style:--x={knock.x} style:--y={knock.y}>
    {#if mayKnockToo}
      <button class={['button', { plain: !knockToo }]} aria-pressed={knockToo} onclick={() => (knockToo = !knockToo)}>
        {t.knockToo()}
      </button>
    {:else}
      {const move = $derived(view.closed ? 'pass' : 'knock')}
      <CallButton {calls} {move}>{wordFor(move)}</CallButton>
    {/if}
  </div>
{/if}

<style>
  .banner {
    width: 124px;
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
    --call-width: 92px;
    z-index: 90;
  }
  .knock .button {
    width: var(--call-width);
    padding: 0 4px;
  }
</style>
