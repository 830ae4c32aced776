<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { AltmisaltiView } from '../../../wire';
  import { trickBeat } from '../beat';

  export * from '../family';
  export { saySixtySix as say } from '../advice';
  export { narrateSixtySix as narrate } from '../narration';
  export { default as Recap } from './Recap.svelte';

  const CALL = 900;

  export function beat(previous: AltmisaltiView, view: AltmisaltiView): Beat {
    const called = view.calls.length > previous.calls.length && view.calls.at(-1)?.move !== 'pass';
    return called ? { sound: 'card', hold: CALL } : trickBeat(previous, view);
  }
</script>

<script lang="ts">
  import { Calls } from '../../../kit/calls.svelte';
  import type { Layout } from '../../../kit/layout';
  import type { TableProps } from '../../../kit/table';
  import { t as family } from '../texts';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import Actions from './Actions.svelte';
  import Said from './Said.svelte';
  import { stockAt, stockPieces } from './stock';
  import { t } from './texts';

  const ROW_OF_BUTTONS = 50;
  const GRAVE = ['declare', 'close'];
  const { table, stage }: TableProps<AltmisaltiView> = $props();
  const { view } = $derived(table);
  const { taken, counts } = $derived(gathered(table));
  const actions = $derived(table.legal.length > 1 ? table.legal.filter((move) => !move.startsWith('play')) : []);
  const calls = new Calls(() => table, { grave: GRAVE });
  const prompt = $derived.by(() => {
    if (GRAVE.includes(calls.asking)) return t.warning({ move: calls.asking });
    if (table.legal.includes('draw')) return t.draw();
  });

  /** Upright, the buttons lie where the turn is usually announced, and the announcement goes above them. */
  function arrange(layout: Layout): Layout {
    const { x, y } = stockAt(layout);
    const rows = Number(actions.length > 0) + Number(actions.some((move) => move.startsWith('marry')));
    const lift = stage.wide ? 0 : rows * ROW_OF_BUTTONS;
    return { ...layout, prompt: { ...layout.prompt, y: layout.prompt.y - lift }, pack: { x, y } };
  }
</script>

<TrickTable {table} {stage} most={6} {arrange} extras={(layout) => stockPieces(table, layout, calls)} {prompt}>
  {#snippet state(seat)}
    {#if view.options.show_count || view.phase === 'scored'}
      <b>{counts[seat]}</b> / 66
    {:else}
      <b>{taken[seat]}</b>
      {family.love({ count: taken[seat] })}
      {#if view.marriages[seat]}+{view.marriages[seat]}{/if}
    {/if}
  {/snippet}
  {#snippet children(layout)}
    {const at = $derived(stockAt(layout))}
    {#if view.strict_from !== null}
      <p
        class="spot strict"
        role="status"
        style:--x={at.x + 16}
        style:--y={at.y + (view.stock ? (at.width * 0.7 + 30) * (stage.wide ? -1 : 1) : 0)}
      >
        <b>{view.closer === null ? t.stockOut() : t.closed()}</b>{t.followSuit()}
      </p>
    {:else if view.stock}
      <p class="spot pill" style:--x={at.x + 4} style:--y={at.y + at.width * 0.7 + 20}>
        {t.stock({ count: view.stock })}
      </p>
    {/if}
    <Said {table} {layout} />
    {#if actions.length}<Actions {calls} {layout} moves={actions} trump={view.trump} />{/if}
  {/snippet}
</TrickTable>

<style>
  .strict {
    width: 108px;
    padding: 5px 4px;
    border-radius: 10px;
    background: var(--tea);
    box-shadow: var(--lift);
    color: var(--ivory);
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
  }
  .strict b {
    display: block;
    font-size: 14px;
  }
</style>
