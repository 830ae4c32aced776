<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { AltmisaltiView } from '../../../wire';
  import { gathered, trickBeat } from '../trick';

  export { saySixtySix as say } from '../advice';
  export { narrateSixtySix as narrate } from '../narration';
  export { tips } from '../tips';
  export { refusals } from '../texts';
  export { default as Recap } from './Recap.svelte';

  const CALL = 900;

  export function beat(previous: AltmisaltiView, view: AltmisaltiView): Beat {
    const called = view.calls.length > previous.calls.length && view.calls.at(-1)?.move !== 'pass';
    return called ? { sound: 'card', hold: CALL } : trickBeat(previous, view);
  }
</script>

<script lang="ts">
  import type { Layout } from '../../../kit/layout';
  import type { Piece } from '../../../kit/pieces';
  import type { TableProps } from '../../../kit/table';

  import TrickTable from '../TrickTable.svelte';
  import Actions from './Actions.svelte';
  import Calls from './Calls.svelte';
  import { t } from './texts';

  const { table, stage }: TableProps<AltmisaltiView> = $props();
  const { view } = $derived(table);
  const { taken, counts } = $derived(gathered(table));
  const closed = $derived(view.closer !== null && view.phase !== 'answer');
  const actions = $derived(table.legal.length > 1 ? table.legal.filter((move) => !move.startsWith('play')) : []);

  function stockAt({ middle, card }: Layout) {
    const width = Math.min(card, stage.wide ? 80 : 60);
    return { x: stage.wide ? middle.x - card * 2.9 : 16 + width / 2, y: middle.y - (stage.wide ? 26 : 0), width };
  }

  /** The turn-up lies crosswise under the stock; closing lays it face down on top. */
  function stock(layout: Layout): Piece[] {
    const at = stockAt(layout);
    const draw = table.legal.includes('draw') ? () => table.send('draw') : undefined;
    const depth = Math.ceil(view.stock / 3);
    const backs = Array.from({ length: depth }, (_, index): Piece => {
      const lifted = { x: at.x - index, y: at.y - index * 1.5 };
      return {
        ...at,
        ...lifted,
        key: `stock ${index}`,
        face: null,
        z: 11 + index,
        tap: index === depth - 1 ? draw : undefined,
      };
    });
    if (!view.turn_up) return backs;
    const lying = closed
      ? { x: at.x + 4, face: null, z: 19 }
      : { x: at.x + at.width * 0.55, face: view.turn_up, z: 10 };
    return [...backs, { ...at, ...lying, key: view.turn_up, angle: 90 }];
  }
</script>

<TrickTable {table} {stage} most={6} extras={stock} prompt={actions.length ? '' : undefined}>
  {#snippet state(seat)}
    {#if view.options.show_count || view.phase === 'scored'}
      <b>{counts[seat]}</b> / 66
    {:else}
      <b>{taken[seat]}</b>
      {t.tricks()}
      {#if view.marriages[seat]}· +{view.marriages[seat]}{/if}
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
    <Calls {table} {layout} />
    {#if actions.length}{#key view}<Actions {table} {layout} moves={actions} />{/key}{/if}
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
