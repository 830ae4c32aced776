<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SecondTry } from '../../wire';
  import { errorOf, inWords } from '../api';
  import Moves from '../coach/Moves.svelte';
  import { askUntilReady } from '../coach/untilReady';
  import { t as coach } from '../coach/texts';
  import type { LiveTable } from '../table/live.svelte';
  import { t } from './texts';

  /** What the first choice at a practice table cost. The `children` come once there is nothing more to wait for. */
  const { table, children }: { table: LiveTable; children?: Snippet } = $props();
  const ticket = $derived(table.shown.ticket);
  let tried = $state.raw<SecondTry>();
  let [problem, asking, telling] = $state(['', false, false]);
  const decision = $derived(tried?.decision);

  $effect(() => {
    void ticket;
    if (decision) return;
    let wanted = true;
    asking = true;
    askUntilReady<SecondTry>(`/tables/${table.code}/second-try`, () => wanted).then(
      (answer) => wanted && ([tried, problem, asking] = [answer, '', false]),
      (failure) => wanted && ([problem, asking] = [errorOf(failure), false]),
    );
    return () => (wanted = false);
  });
</script>

<p role="status">
  {#if decision}
    <b class={{ costly: decision.cost }}>{decision.cost ? t.costs({ cost: decision.cost }) : t.faultless()}</b>
    {#if tried?.before}{t.before({ cost: tried.before.cost })}{/if}
    {#if telling}
      {coach.usta()}: <b><Moves game={table.game} moves={decision.usta} /></b>
    {:else if decision.cost}
      <button onclick={() => (telling = true)}>{t.showUsta()}</button>
    {/if}
  {:else if problem}
    {inWords(problem)}
  {:else}
    {asking && tried ? coach.thinking() : t.yourMove()}
  {/if}
</p>
{#if decision || problem}{@render children?.()}{/if}

<style>
  b:first-child {
    color: var(--baize);
  }
  b.costly {
    color: var(--tea);
  }
  button {
    padding: 4px 0;
    color: var(--usta-deep);
    font-weight: 650;
    text-decoration: underline;
  }
</style>
