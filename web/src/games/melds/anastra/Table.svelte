<script lang="ts" module>
  export * from '../contract';
  export { default as Recap } from '../Hands.svelte';
</script>

<script lang="ts">
  import { places } from '../../../kit/layout';
  import type { Point, TableProps } from '../../../kit/table';
  import type { AnastraView } from '../../../wire';
  import type { Cloth } from '../cloth';
  import LayingTable from '../LayingTable.svelte';
  import { slotUnder, type RackLayout } from '../layout';
  import { nameOf } from '../names';
  import { discardPieces } from '../piles';
  import { CARDS } from '../reading';
  import type { RackPiece } from '../travel';
  import { t } from '../words';

  const { table, stage }: TableProps<AnastraView> = $props();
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
      const drop = (at: Point) => {
        if (!slotUnder(layout, at)) return;
        if (deep === 1 && table.legal.includes('take 1')) table.send('take 1');
        else if (deep !== depth) consider(deep);
      };
      return {
        ...piece,
        x,
        y: y - (deep <= depth ? 3 : 0),
        width: size.width - 1,
        square: size.square,
        look: deep <= depth ? 'chosen' : depth ? 'dimmed' : undefined,
        advised: table.advice[0] === `take ${deep}`,
        ...(drawing && { label: t.take({ face: nameOf(CARDS, piece.face!) }), tap: () => consider(deep), drop }),
      };
    });
  }

  /** Captured cards lie in their winner's corner. */
  function captured({ corners, piece: width }: RackLayout): RackPiece[] {
    return view.won.flatMap((cards, seat) =>
      cards.map((face, index) => {
        return {
          ...corners[where[seat]],
          key: `won ${seat} ${index}`,
          face,
          width,
          z: 26 + index,
          angle: index % 2 ? 4 : -3,
        };
      }),
    );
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
  {#snippet badge(seat)}
    <span class="spoken">{t.won({ count: view.won[seat].length })}</span>
  {/snippet}
</LayingTable>
