<script lang="ts">
  import { boxStyle, type Box } from '../../../kit/boxes';
  import CallButton from '../../../kit/CallButton.svelte';
  import type { Calls } from '../../../kit/calls.svelte';
  import { afterDecision } from '../../../kit/decision.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import Icon from '../../../kit/Icon.svelte';
  import type { Table } from '../../../kit/table';
  import type { TavlaView } from '../../../wire';
  import { priced } from './stakes';
  import type { Turn } from './turn.svelte';
  import { t } from './words';

  const { table, turn, calls, box }: { table: Table<TavlaView>; turn: Turn; calls: Calls; box: Box } = $props();
  const { view } = $derived(table);
  const cube = $derived(view.cube?.value ?? 1);
  const answering = $derived(['answer', 'doubled'].includes(view.phase) && table.legal.length > 0);
  const mayThrow = $derived(turn.mayDouble || (turn.mine && turn.inHand));
  /** With no cube it is done in place of a play, so not while one is being made. */
  const mayGiveUp = $derived(
    view.concessions.length > 0 && (view.cube ? !table.pending.length : turn.mine && !turn.stuck && !turn.path.length),
  );
  let givingUp = $state(false);
  afterDecision(
    () => table,
    () => (givingUp = false),
  );

  function concede(move: string) {
    givingUp = false;
    table.send(move);
  }
</script>

<div style={boxStyle(box)} class={{ wrapped: box.height > 50, answering }}>
  {#if answering && view.phase === 'doubled'}
    <CallButton {calls} move="cube drop" caption={t.dropCosts({ cube })}>{t.drop()}</CallButton>
    <CallButton {calls} move="cube take" look="gilt" caption={t.playedFor({ cube: 2 * cube })}>{t.take()}</CallButton>
  {:else if answering}
    <CallButton {calls} move="decline">{t.decline()}</CallButton>
    <CallButton {calls} move="accept" look="gilt">{t.accept()}</CallButton>
  {:else if table.id && table.seat !== null && view.phase !== 'scored'}
    <button
      class="button plain small"
      title={t.giveUp()}
      aria-label={t.giveUp()}
      disabled={!mayGiveUp}
      onclick={() => (givingUp = true)}
    >
      <Icon name="flag" />
    </button>
    {#if turn.mayDouble}
      <CallButton {calls} move="cube double">{t.double()}</CallButton>
    {:else}
      <button class="button plain undo" disabled={!turn.mine || !turn.path.length} onclick={() => turn.undo()}>
        <Icon name="undo" />{t.undo()}
      </button>
    {/if}
    <button
      class={['button main', { advised: table.advice[0] === 'cube hold' }]}
      disabled={!mayThrow && !turn.complete}
      onclick={() => (mayThrow ? turn.throwDice() : turn.confirm())}
    >
      {turn.inHand || !turn.mine ? t.throw() : t.confirm()}
    </button>
  {/if}
</div>

{#if givingUp && mayGiveUp}
  <Dialog title={t.giveUp()} onclose={() => (givingUp = false)}>
    {#if view.concessions.length > 1}<p>{t.giveUpHint()}</p>{/if}
    {#each view.concessions as move (move)}
      <button class="button" onclick={() => concede(move)}>{t.concede(priced(move.split(' ')[1], view))}</button>
    {/each}
  </Dialog>
{/if}

<style>
  div {
    position: absolute;
    display: flex;
    align-content: end;
    gap: 6px;
  }
  .wrapped {
    flex-wrap: wrap;
  }
  div :global(.button) {
    flex: 1 1 0;
  }
  .wrapped.answering :global(.button) {
    flex-basis: 100%;
  }
  div .button {
    gap: 3px;
    padding: 0 4px;
  }
  div .small {
    flex: 0 0 42px;
  }
  .undo {
    font-size: 14px;
  }
  .main {
    font-size: 18px;
  }
  .wrapped .main {
    flex-basis: 100%;
    min-height: 50px;
  }
</style>
