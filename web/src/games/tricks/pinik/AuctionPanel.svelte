<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { PinikView } from '../../../wire';
  import Question from '../Question.svelte';
  import { t as family } from '../texts';
  import { t } from './texts';

  /** A button for each raise; or, for the opening bid, a stepper over the legal ones. */
  const { table }: { table: Table<PinikView> } = $props();
  const { contract } = $derived(table.view);
  const bids = $derived(table.legal.filter((move) => move !== 'pass'));
  const amount = (move: string) => Number(move.slice('bid '.length));
  let picked = $state('');
  let step = $state(0);

  const choice = (move: string) => ({ 'aria-pressed': move === picked, onclick: () => (picked = move) });
  const stepper = (by: number) => ({
    disabled: !bids[step + by],
    onclick: () => (picked = bids[(step += by)]),
  });
</script>

<Question
  question={family.standingBid({ bid: contract })}
  hint={picked.startsWith('bid') ? t.yourBid({ bid: amount(picked) }) : undefined}
  columns={13}
  answer={picked ? () => table.send(picked) : null}
>
  <button class="three" disabled={!table.legal.includes('pass')} {...choice('pass')}>{family.pass()}</button>
  {#if contract}
    {#each bids as move (move)}<button {...choice(move)}>+{amount(move) - contract}</button>{/each}
  {:else}
    <button class="three" {...stepper(-1)} aria-label={t.lower()}>−</button>
    <button class="four" {...choice(bids[step])}>{amount(bids[step])}</button>
    <button class="three" {...stepper(1)} aria-label={t.higher()}>+</button>
  {/if}
</Question>

<style>
  button {
    --size: 17px;
    grid-column: span 2;
  }
  .three {
    grid-column: span 3;
  }
  .four {
    --size: 21px;
    grid-column: span 4;
  }
</style>
