<script lang="ts">
  import Card from '../../../kit/Card.svelte';
  import type { Picks } from '../../../kit/hand.svelte';
  import type { Table } from '../../../kit/table';
  import type { UcBesSekizView } from '../../../wire';
  import PickPanel from '../PickPanel.svelte';
  import Question from '../Question.svelte';
  import Slots from '../Slots.svelte';
  import { t } from './texts';

  /** One trade of the exchange, from its first card to its second. */
  const { table, picks, number }: { table: Table<UcBesSekizView>; picks: Picks; number: number } = $props();
  const { view } = $derived(table);
  const { giver, taker, given, returned } = $derived(view.trades[number]);
  const question = $derived(t.exchange({ number: number + 1, count: view.trades.length }));
  const done = $derived(number < view.traded);
  const due = $derived(table.legal.find((move) => move.startsWith('return')));
</script>

{#snippet side(seat: number, handed: boolean, card: string | null, ready: string[])}
  <bdi class="clipped">{table.players[seat].name}</bdi>
  {#if handed}<span><Card {card} /></span>{:else}<Slots cards={ready} count={1} />{/if}
{/snippet}

{#snippet trade()}
  <div class="trade">
    <div>{@render side(giver, done || view.phase === 'return', given, picks.cards)}</div>
    <b aria-hidden="true">⇄</b>
    <div>{@render side(taker, done, returned, due ? [due.slice(-2)] : [])}</div>
  </div>
{/snippet}

{#if due}
  {const hint = $derived(due.slice(-2) === given ? t.goesBack() : t.returnHint())}
  <Question {question} {hint} action={t.giveBack()} answer={() => table.send(due)} children={trade} />
{:else if table.legal.length}
  <PickPanel {table} {picks} count={1} {question} hint={t.giveHint()} action={t.give()} children={trade} />
{:else}
  <h2>{question}</h2>
  {#if done && given && given === returned}<p class="note">{t.cameBack()}</p>{/if}
  {@render trade()}
{/if}

<style>
  h2,
  p {
    padding: 4px;
    text-align: center;
  }
  h2 {
    font-size: 18px;
  }
  .trade {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
  }
  .trade > div {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 10px;
    font-weight: 750;
  }
  .trade > div:last-child {
    flex-direction: row-reverse;
  }
  span {
    flex: none;
    width: 40px;
  }
  b {
    color: var(--tea);
    font-size: 24px;
  }
</style>
