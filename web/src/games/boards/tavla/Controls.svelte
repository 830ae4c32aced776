<script lang="ts">
  import CallButton from '../../../kit/CallButton.svelte';
  import { Calls } from '../../../kit/calls.svelte';
  import { afterDecision } from '../../../kit/decision.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import Icon from '../../../kit/Icon.svelte';
  import { boxStyle, type Box, type Table } from '../../../kit/table';
  import type { TavlaView } from '../../../wire';
  import type { Turn } from './turn.svelte';
  import { t } from './words';

  const { table, turn, box }: { table: Table<TavlaView>; turn: Turn; box: Box } = $props();
  const { view } = $derived(table);
  const answering = $derived(view.phase === 'answer' && table.legal.length > 0);
  let givingUp = $state(false);
  const calls = new Calls(() => table);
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
  {#if answering}
    <CallButton {calls} move="decline">{t.decline()}</CallButton>
    <CallButton {calls} move="accept" look="gilt">{t.accept()}</CallButton>
  {:else if table.id && table.seat !== null && view.phase !== 'scored'}
    <button
      class="button plain small"
      title={t.giveUp()}
      aria-label={t.giveUp()}
      disabled={!turn.mine || turn.stuck || turn.path.length > 0}
      onclick={() => (givingUp = true)}
    >
      <Icon name="flag" />
    </button>
    <button class="button plain undo" disabled={!turn.mine || !turn.path.length} onclick={() => turn.undo()}>
      <Icon name="undo" />{t.undo()}
    </button>
    <button
      class="button main"
      disabled={!turn.mine || !(turn.inHand || turn.complete)}
      onclick={() => (turn.inHand ? turn.throwDice() : turn.confirm())}
    >
      {turn.inHand || !turn.mine ? t.throw() : t.confirm()}
    </button>
  {/if}
</div>

{#if givingUp && turn.mine}
  <Dialog title={t.giveUp()} onclose={() => (givingUp = false)}>
    {#if view.concessions.length > 1}<p>{t.giveUpHint()}</p>{/if}
    {#each view.concessions as move (move)}
      <button class="button" onclick={() => concede(move)}>{t.concede({ stake: move.split(' ')[1] })}</button>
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
