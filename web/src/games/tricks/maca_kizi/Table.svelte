<script lang="ts" module>
  export * from '../family';
</script>

<script lang="ts">
  import { Picks } from '../../../kit/hand.svelte';
  import { places } from '../../../kit/layout';
  import type { TableProps } from '../../../kit/table';
  import type { MacaKiziView } from '../../../wire';
  import Penalties from '../Penalties.svelte';
  import PickPanel from '../PickPanel.svelte';
  import Slots from '../Slots.svelte';
  import { gathered } from '../trick';
  import TrickTable from '../TrickTable.svelte';
  import { t } from './texts';

  const ARROWS = { left: '←', top: '↑', right: '→', bottom: '' };

  const { table, stage }: TableProps<MacaKiziView> = $props();
  const { view } = $derived(table);
  const { points, penalty_cards } = $derived(gathered(table));
  const passing = $derived(view.phase === 'pass');
  const count = $derived(table.seat === null ? 0 : view.to_pass[table.seat]);
  const receiver = $derived(((table.seat ?? 0) + view.pass_to) % view.seats);
  const where = $derived(places(view.seats, table.seat, 'left'));
  const way = $derived(where[receiver]);
  const giver = $derived(where[((table.seat ?? 0) + view.seats - view.pass_to) % view.seats]);
  const picks = new Picks(
    () => table,
    'pass',
    () => count,
  );
</script>

{#snippet panel()}
  <PickPanel
    {table}
    {picks}
    {count}
    question={t.pick({ count })}
    hint={t.receiver({ way, name: table.players[receiver].name })}
    action={t.give()}
  >
    <div class={['gift', way]}><Slots cards={picks.cards} {count} /><b aria-hidden="true">{ARROWS[way]}</b></div>
  </PickPanel>
{/snippet}

<TrickTable
  {table}
  {stage}
  play="left"
  picks={passing ? picks : undefined}
  fresh={view.received}
  parted={{ cards: view.passed, to: ({ seats }) => seats[way] }}
  arrange={(layout) => (view.received.length ? { ...layout, pack: layout.seats[giver] } : layout)}
  prompt={passing && !count ? t.waiting() : undefined}
  panel={passing && table.legal.length ? panel : undefined}
>
  {#snippet corner()}
    {#if passing || (!view.pass_to && !view.tricks.length)}<p class="pill">{ARROWS[way]} {t.way({ way })}</p>{/if}
  {/snippet}
  {#snippet state(seat)}
    {#if passing}
      {view.to_pass[seat] ? t.choosing() : t.ready()}
    {:else}
      <b>{points[seat]}</b>
      {t.points({ count: points[seat] })}
      <Penalties cards={penalty_cards[seat]} alike />
    {/if}
  {/snippet}
</TrickTable>

<style>
  .gift {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 12px;
  }
  .gift.left {
    flex-direction: row-reverse;
  }
  .gift b {
    color: var(--tea);
    font-size: 30px;
  }
</style>
