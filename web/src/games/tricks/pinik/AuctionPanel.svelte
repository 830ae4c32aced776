<script lang="ts">
  import Suit from '../../../kit/Suit.svelte';
  import type { Table } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import { auctionWords } from '../auction';
  import MovePanel from '../MovePanel.svelte';
  import { t as family } from '../texts';
  import { totalOf, type Prospects } from './melds';
  import { t } from './texts';

  /** A button for each raise; or, for the opening bid, a stepper over the legal ones. */
  const { table, prospects }: { table: Table<PinikView>; prospects: Prospects | null } = $props();
  const { contract } = $derived(table.view);
  const { question, hint } = $derived(auctionWords(table));
  const bids = $derived(table.legal.filter((move) => move !== 'pass'));
  const amount = (move: string) => Number(move.slice('bid '.length));
  let picked = $state('');
  /** The stepper keeps to the bid that is picked, or else goes to the one that the usta advises. */
  const step = $derived(Math.max(0, bids.indexOf(picked || table.advice[0])));

  const stepper = (by: number) => ({
    disabled: !bids[step + by],
    onclick: () => (picked = bids[step + by]),
  });
</script>

<MovePanel
  {table}
  {question}
  hint={picked.startsWith('bid') ? t.yourBid({ bid: amount(picked) }) : (hint ?? t.opening())}
  columns={13}
  bind:picked
>
  {#snippet buttons(choice)}
    <button {...choice('pass')} style:--span="3">{family.pass()}</button>
    {#if contract}
      {#each bids as move (move)}<button {...choice(move)}>+{amount(move) - contract}</button>{/each}
    {:else}
      <button {...stepper(-1)} style:--span="3" aria-label={t.lower()}>−</button>
      <button {...choice(bids[step])} style:--span="4" style:--size="21px">{amount(bids[step])}</button>
      <button {...stepper(1)} style:--span="3" aria-label={t.higher()}>+</button>
    {/if}
  {/snippet}
</MovePanel>
{#if prospects}
  <p>
    <span class="note">{t.ownMelds()}</span>
    {#each Object.entries(prospects) as [suit, melds] (suit)}<b><Suit {suit} /> {totalOf(melds)}</b>{/each}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 4px 6px -3px;
    font-size: 14px;
    white-space: nowrap;
  }
  button {
    --size: 17px;
    grid-column: span var(--span, 2);
  }
</style>
