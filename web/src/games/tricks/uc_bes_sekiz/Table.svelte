<script lang="ts" module>
  import type { Beat } from '../../../kit/table';
  import type { UcBesSekizView } from '../../../wire';
  import { trickBeat } from '../beat';

  export * from '../family';

  const TRADE = 1400;

  export function beat(previous: UcBesSekizView, view: UcBesSekizView): Beat {
    return view.traded > previous.traded ? { sound: 'card', hold: TRADE } : trickBeat(previous, view);
  }
</script>

<script lang="ts">
  import { Picks } from '../../../kit/hand.svelte';
  import type { TableProps } from '../../../kit/table';
  import BuryPanel from '../BuryPanel.svelte';
  import { buriedOf, kittyPieces, withKitty } from '../kitty';
  import Tally from '../Tally.svelte';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import TrumpPanel from '../TrumpPanel.svelte';
  import Exchange from './Exchange.svelte';

  const { table, stage }: TableProps<UcBesSekizView> = $props();
  const { view } = $derived(table);
  const { taken, sunk } = $derived(gathered(table));
  const gift = new Picks(
    () => table,
    'give',
    () => 1,
  );
  const burial = new Picks(
    () => table,
    'bury',
    () => view.to_bury,
  );
  const picking: Partial<Record<string, Picks>> = { give: gift, bury: burial };

  const justTraded = $derived(!table.settled && view.traded > (table.previous?.traded ?? 0));
  const trading = $derived(view.phase === 'give' || view.phase === 'return' || justTraded);
  const received = $derived(
    view.trades.flatMap((trade) => (trade.giver === table.seat ? trade.returned : trade.given) ?? []),
  );
</script>

{#snippet panel()}
  {#if trading}
    <Exchange {table} picks={gift} number={view.traded - (justTraded ? 1 : 0)} />
  {:else if view.phase === 'trump'}
    <TrumpPanel {table} />
  {:else}
    <BuryPanel {table} picks={burial} />
  {/if}
{/snippet}

<TrickTable
  {table}
  {stage}
  play="left"
  most={20}
  picks={view.legal.length ? picking[view.phase] : undefined}
  fresh={view.kitty.length ? view.kitty : received}
  parted={buriedOf(view)}
  named={view.trump ? { by: table.players[view.dealer].name } : undefined}
  arrange={(layout) => withKitty(layout, view)}
  extras={(layout) => kittyPieces(layout, view)}
  panel={trading || (view.phase !== 'play' && table.legal.length) ? panel : undefined}
>
  {#snippet state(seat)}
    <Tally
      taken={taken[seat]}
      bid={view.targets[seat]}
      sunk={sunk[seat]}
      named={seat === view.dealer ? view.trump : null}
    />
  {/snippet}
</TrickTable>
