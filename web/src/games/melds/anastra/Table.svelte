<script lang="ts" module>
  export { say } from '../advice';
  export { narrate } from '../narration';
  export { tips } from '../tips';
  export { default as Melds } from '../Melds.svelte';
  export { default as Recap } from '../Hands.svelte';
  export { rackBeat as beat } from '../view';
  export { refusals } from '../words';
</script>

<script lang="ts">
  import { places } from '../../../kit/layout';
  import type { Piece } from '../../../kit/pieces';
  import { boxStyle, type TableProps } from '../../../kit/table';
  import type { AnastraView } from '../../../wire';
  import LayingTable from '../LayingTable.svelte';
  import { rackTable } from '../layout';
  import { nameOf } from '../names';
  import { spread } from '../piles';
  import { CARDS } from '../reading';
  import { t } from '../words';

  const { table, stage }: TableProps<AnastraView> = $props();
  const { view } = $derived(table);
  const where = $derived(places(view.seats, table.seat));

  /** The rack grows with a dive, and does not shrink again in that deal: that would rearrange it. */
  let most = { dealt: 0, cards: 0 };
  const layout = $derived.by(() => {
    most = { dealt: view.dealt, cards: Math.max(view.hand.length, most.dealt === view.dealt ? most.cards : 0) };
    return rackTable(stage, most.cards);
  });

  const count = $derived(view.discards.length);
  const laidOut = $derived(spread(count, { ...layout.cloth, height: layout.cloth.height * 0.42 }));
  const box = $derived({ ...layout.cloth, height: laidOut.height });

  /** How deep a dive is being considered. */
  const drawing = $derived(table.legal.includes('draw'));
  let depth = $derived((void drawing, 0));

  function consider(deep: number) {
    if (table.legal.includes(`take ${deep}`)) depth = deep === depth ? 0 : deep;
    else table.explain(`take ${deep}`);
  }

  const discards = $derived(
    view.discards.map(({ seat, piece }, index): Piece => {
      const deep = count - index;
      const at = laidOut.spots[index];
      return {
        ...at,
        y: at.y - (deep <= depth ? 3 : 0),
        key: `discard ${view.dealt} ${index} ${piece}`,
        face: piece,
        width: laidOut.width,
        z: 10,
        from: table.previous && seat !== table.seat ? layout.seats[where[seat]] : undefined,
        look: deep <= depth ? 'chosen' : depth ? 'dimmed' : undefined,
        advised: table.advice[0] === `take ${deep}`,
        ...(drawing && { label: t.take({ face: nameOf(CARDS, piece) }), tap: () => consider(deep) }),
      };
    }),
  );

  /** Captured cards fly to their winner's corner. */
  const won = $derived(
    view.won.flatMap((cards, seat) =>
      cards.map((face, index): Piece => {
        const from = table.previous ? { x: stage.width / 2, y: box.y + box.height + 30 } : undefined;
        return {
          ...layout.corners[where[seat]],
          key: `won ${view.dealt} ${seat} ${index}`,
          face,
          from,
          width: layout.piece,
          z: 26 + index,
          angle: index % 2 ? 4 : -3,
        };
      }),
    ),
  );
</script>

{#snippet diving()}
  <button class="button plain" onclick={() => (depth = 0)}>{t.cancel()}</button>
  <button class="button" onclick={() => table.send(`take ${depth}`)}>{t.dive({ count: depth })}</button>
{/snippet}

<div class={['pile', { awaiting: table.legal.length && !drawing }]} style={boxStyle(box)}></div>
<LayingTable
  {table}
  {layout}
  pieces={CARDS}
  standing={(seat) => `+${view.laid[seat]}`}
  pile={{ box, next: laidOut.spots[count], pieces: [...discards, ...won], buttons: depth ? diving : undefined }}
>
  {#snippet badge(seat)}
    <span class="spoken">{t.won({ count: view.won[seat].length })}</span>
  {/snippet}
</LayingTable>

<style>
  .pile {
    position: absolute;
    border-radius: 5px;
    background: #0003;
    box-shadow: 0 0 0 2px #0003;
  }
  .awaiting {
    box-shadow: 0 0 0 2px var(--brass);
  }
</style>
