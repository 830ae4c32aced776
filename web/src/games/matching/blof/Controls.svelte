<script lang="ts">
  import CallButton from '../../../kit/CallButton.svelte';
  import { Calls } from '../../../kit/calls.svelte';
  import { afterDecision } from '../../../kit/decision.svelte';
  import type { Picks } from '../../../kit/hand.svelte';
  import type { Layout } from '../../../kit/layout';
  import type { Table } from '../../../kit/table';
  import { t as kit } from '../../../kit/texts';
  import type { BlofView } from '../../../wire';
  import { t as family } from '../words';
  import { t } from './words';

  const { table, layout, picks }: { table: Table<BlofView>; layout: Layout; picks: Picks } = $props();
  const { view, legal } = $derived(table);
  const cards = $derived([...view.put, ...picks.cards]);
  const calls = new Calls(() => table, { made: () => picks.clear() });
  let named = $state<string | null>(null);
  afterDecision(
    () => table,
    () => (named = null),
  );
  const rank = $derived(view.pile?.rank ?? named ?? cards[0]?.[0]);
  const words = $derived(cards.length ? t.throw({ claim: t.claim({ count: cards.length, rank }) }) : t.pick());

  /** One batch, so that nobody else is shown a card going down before its claim. */
  function claim() {
    table.send(...picks.moves, `claim ${rank}`);
    picks.clear();
  }
</script>

{#snippet throwButton()}<button class="button throw" disabled={!cards.length} onclick={claim}>{words}</button>{/snippet}

{#if view.pile}
  <div class="spot answers" style:--x={layout.middle.x} style:--y={layout.prompt.y - 4}>
    <CallButton {calls} move="challenge" look="loud">{t.challenge()}</CallButton>
    {#if legal.includes('accept')}
      <CallButton {calls} move="accept">{t.accept()}</CallButton>
    {:else}
      <CallButton {calls} move="pass">{family.pass()}</CallButton>
      {@render throwButton()}
    {/if}
  </div>
{:else if cards.length}
  <div
    class="spot paper ranks"
    style:--x={layout.middle.x}
    style:--y={layout.panel - 4}
    role="group"
    aria-label={t.rank()}
  >
    {#each view.ranks as each (each)}
      <button class="rank" aria-pressed={each === rank} onclick={() => (named = each)}>
        <span role="img" aria-label={kit.rank({ rank: each })}>{each === 'T' ? 10 : each}</span>
      </button>
    {/each}
    {@render throwButton()}
  </div>
{/if}

<style>
  div {
    z-index: 95;
    white-space: nowrap;
  }
  .answers {
    display: flex;
    gap: 12px;
  }
  .answers .throw {
    min-width: 136px;
    padding: 0 8px;
  }
  .ranks {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 3px;
    width: 348px;
    padding: 6px;
    translate: -50% -100%;
  }
  .rank {
    border-radius: 8px;
    background: var(--paper-shade);
    font: 600 20px/40px var(--serif);
  }
  .rank[aria-pressed='true'] {
    background: var(--baize);
    color: var(--ivory);
  }
  .ranks .throw {
    grid-column: span 3;
    min-height: 40px;
    padding: 0;
  }
</style>
