<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import { auctionWords } from '../auction';
  import MovePanel from '../MovePanel.svelte';
  import { t as family } from '../texts';
  import { t } from './texts';

  /** A button for each raise; or, for the opening bid, a stepper over the legal ones. */
  const { table }: { table: Table<PinikView> } = $props();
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

<style>
  button {
    --size: 17px;
    grid-column: span var(--span, 2);
  }
</style>
