<script lang="ts">
  import Avatar from '../../kit/Avatar.svelte';
  import { inMinutes, secondsUntil, timeUntil } from '../../kit/ticking.svelte';
  import Commitment from '../fairness/Commitment.svelte';
  import Page from '../parts/Page.svelte';
  import { localTime, offerOf, salon } from '../salon.svelte';
  import HouseRules from '../setup/HouseRules.svelte';
  import { news } from '../social/news.svelte';
  import type { LiveTable } from '../table/live.svelte';
  import { t as atTable } from '../table/texts';
  import TalkButton from '../talk/TalkButton.svelte';
  import { attempt } from '../toast.svelte';
  import { t as app } from '../texts';
  import { t as duplicate } from './duplicate/texts';
  import { t } from './texts';

  /** An event's table before its match: to have it in sight is to have come, once one's fair-dealing value is in. */
  const { table }: { table: LiveTable } = $props();
  const { chairs, event, due, starts_at, sealed } = $derived(table.shown.table);
  const awaited = $derived(!table.shown.over && chairs[table.seat ?? -1]?.agreed === false);
  const secondsTo = (time: number) => secondsUntil(localTime(time));
  const come = () => attempt(() => table.pledged.then(() => table.ask('POST', '/seats', {})));

  $effect(() => {
    if (awaited && news.visible) void come();
  });
</script>

<Page offer={offerOf(table.view)}>
  {#if table.shown.over}
    <p role="status"><b>{t.tableCalledOff()}</b></p>
  {:else}
    <ul class="rows">
      {#each table.sheet.sides.flat() as seat (seat)}
        {const chair = $derived(chairs[seat])}
        <li>
          <div class="who">
            {#if chair}<span><Avatar player={table.players[seat]} /></span>{/if}
            <b><bdi>{chair ? table.players[seat].name : atTable.emptyChair()}</bdi></b>
          </div>
          {#if !chair?.bot}<span class="note">{t.awaited({ came: Boolean(chair?.agreed) })}</span>{/if}
        </li>
      {/each}
    </ul>
    {#if starts_at}
      <p role="status"><b>{atTable.startsIn()}</b> <b role="timer">{secondsTo(starts_at)}</b></p>
    {:else if due}
      <p>{t.waitLeft()} <b role="timer">{inMinutes(timeUntil(localTime(due)))}</b></p>
    {/if}
    {#if awaited || (salon.visit.me && table.seat === null && chairs.includes(null))}
      <button class="button" onclick={come}>{t.here()}</button>
    {/if}
    <HouseRules view={table.view} terms={table.shown.table} />
    <Commitment {table} hint={sealed ? duplicate.commitmentHint() : undefined} />
  {/if}
  {#snippet footer()}
    {#if !table.shown.over}<TalkButton {table} look="button plain" />{/if}
    <a class={['button', { plain: !table.shown.over }]} href="/e/{event}">{app.backToEvent()}</a>
  {/snippet}
</Page>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .who span {
    flex: none;
    width: 36px;
    height: 36px;
  }
</style>
