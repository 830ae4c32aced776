<script lang="ts" module>
  export * from '../family';
  export { default as Recap } from '../Hands.svelte';
</script>

<script lang="ts">
  import { places } from '../../../kit/layout';
  import type { TableProps } from '../../../kit/table';
  import type { AnastraView } from '../../../wire';
  import type { Cloth } from '../cloth';
  import LayingTable from '../LayingTable.svelte';
  import { woodOf, type RackLayout } from '../layout';
  import { nameOf } from '../names';
  import { discardPieces } from '../piles';
  import { CARDS } from '../reading';
  import type { RackPiece } from '../travel';
  import { t } from '../words';

  const { table, stage }: TableProps<AnastraView> = $props();
  /** How many captured cards a plaque shows, and how wide. */
  const [FANNED, WON] = [3, 21];

  const { view } = $derived(table);
  const where = $derived(places(view.seats, table.seat));

  const drawing = $derived(table.legal.includes('draw'));
  /** How deep a dive is being considered. */
  let depth = $derived((void drawing, 0));

  function consider(deep: number) {
    if (table.legal.includes(`take ${deep}`)) depth = deep === depth ? 0 : deep;
    else table.explain(`take ${deep}`);
  }

  function discards(layout: RackLayout, { size, spread }: Cloth): RackPiece[] {
    return discardPieces(table, layout, where).map((piece, index, { length }) => {
      const deep = length - index;
      const { x, y } = spread!.spots[index];
      const move = `take ${deep}`;
      const aim = () => ({
        box: woodOf(layout),
        move: table.legal.includes(move) ? move : undefined,
        drop() {
          if (deep === 1 && table.legal.includes(move)) table.send(move);
          else if (deep !== depth) consider(deep);
        },
      });
      return {
        ...piece,
        x,
        y: y - (deep <= depth ? 3 : 0),
        width: size.width - 1,
        square: size.square,
        look: deep <= depth ? 'chosen' : depth ? 'dimmed' : undefined,
        advised: table.advice[0] === move,
        ...(drawing && { label: t.take({ face: nameOf(CARDS, piece.face!) }), tap: () => consider(deep), aim }),
      };
    });
  }

  /** The last few cards that each seat has captured, fanned on its plaque. */
  function captured({ corners }: RackLayout): RackPiece[] {
    return view.won.flatMap((cards, seat) => {
      const [{ x, y }, first] = [corners[where[seat]], Math.max(0, cards.length - FANNED)];
      return cards.slice(first).map((face, index, { length }) => ({
        x: x + (index - (length - 1) / 2) * WON,
        y,
        key: `won ${seat} ${first + index}`,
        face,
        width: WON - 0.5,
        z: 26,
      }));
    });
  }
</script>

{#snippet diving()}
  <button class="button plain" onclick={() => (depth = 0)}>{t.cancel()}</button>
  <button class="button" onclick={() => table.send(`take ${depth}`)}>{t.dive({ count: depth })}</button>
{/snippet}

<LayingTable
  {table}
  {stage}
  owned
  spread={(layout, cloth) => [...discards(layout, cloth), ...captured(layout)]}
  buttons={depth ? diving : undefined}
  standing={(seat) => `+${view.laid[seat]}`}
>
  {#snippet beneath({ corners })}
    {#each view.won as { length: count }, seat (seat)}
      {#if count}
        <p class="spot won" style:--x={corners[where[seat]].x} style:--y={corners[where[seat]].y}>
          <bdi class="clipped">{table.players[seat].name}</bdi>
          <span>{t.won({ count })}</span>
        </p>
      {/if}
    {/each}
  {/snippet}
</LayingTable>

<style>
  /* Walnut, where a pile of discards would lie in a hollow. */
  .won {
    display: grid;
    align-content: space-between;
    width: 66px;
    height: 60px;
    padding: 2px 1px;
    border-radius: 8px;
    background: var(--walnut-deep);
    box-shadow: 0 0 0 1px #edc26888;
    font-size: 11px;
    font-weight: 650;
    line-height: 13px;
    text-align: center;
    white-space: nowrap;
  }
</style>
