<script lang="ts">
  import type { Table } from '../../kit/table';
  import type { LayingView } from '../../wire';
  import type { RackPlay } from './play.svelte';
  import type { PieceSet, RackMeld } from './reading';
  import { faultOf, sizeOf, wayOf, type Staging, type Way } from './staging.svelte';
  import { t } from './words';

  interface Props {
    table: Table<LayingView>;
    pieces: PieceSet;
    play: RackPlay;
    staging: Staging;
  }
  const { table, pieces, play, staging }: Props = $props();
  const { view } = $derived(table);
  const opening = $derived(view.opened[table.seat!]);
  const mayLay = $derived(table.legal.length > 0 && view.phase === 'discard');
  const laidOut = (way: Way) => play.laidOut.filter((group) => wayOf(group) === way);
  /** Too many may be staged, since the player is to choose which to take back. */
  function mayStage(groups: RackMeld[]): boolean {
    const fault = faultOf(view, pieces, groups);
    return mayLay && (!fault || (fault === 'keep_one' && groups.length > 1));
  }

  function confirm() {
    play.arrangement.leaving = staging.keys;
    staging.confirm();
  }
</script>

{#if staging.melds.length}
  {const needed = $derived(opening ? 0 : view.thresholds[wayOf(staging.melds[0])])}
  {const size = $derived(sizeOf(pieces, staging.melds))}
  <button class="button plain" disabled={!mayLay} onclick={() => staging.takeBack()}>{t.takeBack()}</button>
  <button class="button" disabled={!mayLay || faultOf(view, pieces, staging.melds) !== null} onclick={confirm}>
    {t.confirm()}{#if needed}<small>{size} / {needed}</small>{/if}
  </button>
{:else}
  {#if opening}
    {const ready = $derived(laidOut(opening.way))}
    <button class="button" disabled={!mayStage(ready)} onclick={() => (staging.melds = ready)}>
      {t.layMore({ way: opening.way })}
    </button>
  {:else}
    {#each Object.entries(view.thresholds) as [way, needed] (way)}
      {const ready = $derived(laidOut(way as Way))}
      {const size = $derived(sizeOf(pieces, ready))}
      <button class="button" disabled={!mayStage(ready)} onclick={() => (staging.melds = ready)}>
        {way === 'pairs' ? t.openPairs() : t.openMelds()}<small>{size} / {needed}</small>
      </button>
    {/each}
  {/if}
  {#if table.legal.includes('undo')}
    <button class="button plain" onclick={() => table.send('undo')}>{t.giveBack()}</button>
  {:else}
    <button class="button" disabled={!mayLay || !play.selected} onclick={() => play.throw(play.selected!)}>
      {t.throw()}
    </button>
  {/if}
{/if}
