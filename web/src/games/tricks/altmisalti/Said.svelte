<script lang="ts">
  import type { Point } from '../../../kit/boxes';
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
  const { stage, seats } = $derived(layout);

  /** The middle of the bubbles' top edge, or for the viewer's own, which rise from the seat, of their foot. */
  function spotFor(own: boolean): Point {
    if (stage.wide) return own ? { x: seats.bottom.x, y: seats.bottom.y - 58 } : { x: seats.top.x + 160, y: 12 };
    return { x: stage.width - 66, y: own ? layout.prompt.y - 26 : 72 };
  }
</script>

{#each table.players as { seat, name } (seat)}
  {const own = $derived(seat === (table.seat ?? 0))}
  {const at = $derived(spotFor(own))}
  <div class={['spot', { own, wide: stage.wide }]} role="status" style:--x={at.x} style:--y={at.y}>
    {#each said.filter((call) => call.seat === seat) as { move }, index (index)}
      {const [verb, suit] = $derived(move.split(' '))}
      <div class="paper">
        <bdi class="clipped note">{name}</bdi>
        <b>{t.said({ move: suit ? (suit === trump ? 'forty' : 'twenty') : verb })}</b>
        {#if suit}<CardRow cards="K{suit} Q{suit}" width={32} />{/if}
      </div>
    {/each}
  </div>
{/each}

<style>
  .spot {
    z-index: 60;
    display: grid;
    gap: 4px;
    translate: -50% 0;
  }
  .own {
    translate: -50% -100%;
  }
  .wide:not(.own) .paper:first-child::before,
  .wide.own .paper:last-child::before {
    position: absolute;
    inset: 15px auto auto -5px;
    width: 12px;
    height: 12px;
    background: inherit;
    content: '';
    rotate: 45deg;
  }
  .wide.own .paper:last-child::before {
    z-index: -1;
    inset: auto auto -5px calc(50% - 6px);
  }
  .paper {
    display: grid;
    grid-template-columns: 92px;
    padding: 4px 6px 6px;
    line-height: 1.2;
    text-align: center;
  }
  .note {
    font-size: 12px;
  }
</style>
