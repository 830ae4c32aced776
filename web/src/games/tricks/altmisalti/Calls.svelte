<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import type { Layout } from '../../../kit/layout';
  import type { Table } from '../../../kit/table';
  import type { AltmisaltiView } from '../../../wire';
  import { gathered } from '../trick';
  import { t } from './texts';

  /** What has been said since the last trick, with the cards that were shown for it. */
  const { table, layout }: { table: Table<AltmisaltiView>; layout: Layout } = $props();
  const { calls, tricks, trump } = $derived(gathered(table));
  const said = $derived(calls.filter(({ move, trick }) => trick === tricks.length && move !== 'pass').slice(-2));
  const { stage, middle, card } = $derived(layout);
</script>

<div
  class="spot"
  role="status"
  style:--x={Math.min(stage.width - 66, middle.x + card + 125)}
  style:--y={stage.wide ? 58 : 72}
>
  {#each said as { seat, move }, index (index)}
    {const [verb, suit] = $derived(move.split(' '))}
    <div class="paper">
      <bdi class="clipped note">{table.players[seat].name}</bdi>
      <b>{t.said({ move: suit ? (suit === trump ? 'forty' : 'twenty') : verb })}</b>
      {#if suit}<CardRow cards="K{suit} Q{suit}" width={32} />{/if}
    </div>
  {/each}
</div>

<style>
  .spot {
    z-index: 60;
    display: grid;
    gap: 4px;
    translate: -50% 0;
  }
  .paper {
    display: grid;
    grid-template-columns: 104px;
    padding: 4px 6px 6px;
    line-height: 1.2;
    text-align: center;
  }
  .note {
    font-size: 12px;
  }
</style>
