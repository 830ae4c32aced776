<script lang="ts">
  import { ABOUT } from '../../games';
  import { own } from '../../kit/ownTurn.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import { arrowKeys } from '../../kit/keys';
  import { dealName } from '../../kit/sides';
  import { t as kit } from '../../kit/texts';
  import Yazboz from '../../kit/Yazboz.svelte';
  import HintPanel from '../coach/HintPanel.svelte';
  import { t as coach } from '../coach/texts';
  import { keepAwake } from '../device.svelte';
  import { occasionOf } from '../parts/tableName';
  import PracticeNote from '../practice/PracticeNote.svelte';
  import { describe, offerOf, salonName } from '../salon.svelte';
  import TalkButton from '../talk/TalkButton.svelte';
  import { t as app } from '../texts';
  import Banner from './Banner.svelte';
  import DealEnd from './DealEnd.svelte';
  import type { LiveTable } from './live.svelte';
  import MatchEnd from './MatchEnd.svelte';
  import Menu from './Menu.svelte';
  import Narrator from './Narrator.svelte';
  import Rail from './Rail.svelte';
  import Stage from './Stage.svelte';
  import { t } from './texts';
  import Tip from './Tip.svelte';

  const { table }: { table: LiveTable } = $props();
  const { view } = $derived(table);
  const game = $derived(ABOUT[view.game]);
  const name = $derived(describe(offerOf(view), 'name'));
  const ended = $derived(table.settled && (view.over || table.goOn !== null));
  const justScored = $derived(
    table.shown.table.ending === 'played' ||
      view.deals > (table.previous?.deals ?? view.deals) ||
      (ended && !view.over && !view.turn.length),
  );
  const deal = $derived(dealName(game, view.deals + (justScored ? 0 : 1)));
  /** With no sound and no buzz the player's turn must still show from across a room, so the table's edge lights up. */
  const called = $derived(table.shown.ticket !== null && table.settled && !ended);
  const occasion = $derived(occasionOf({ ...table.shown.table, practice: table.shown.table.retry !== null }));
  const subtitle = $derived([deal, occasion, table.seat === null && t.watching()].filter(Boolean).join(' · '));
  const mayAsk = $derived(
    table.seat !== null && table.helped && !table.shown.table.counted && !table.shown.table.event && !ended,
  );

  let covered = $state(0);
  let open = $state<'menu' | 'yazboz' | null>(null);
  /** The deal whose result has been put aside, to look at the table. */
  let asideAt = $state(-1);

  const playing = $derived(!table.shown.over);
  $effect(() => (playing ? keepAwake() : undefined));
  $effect(() => {
    const { ticket } = table.shown;
    if (ticket && !ended) own.turn = { ticket, ends: table.players[table.seat!].clock?.ends };
    return () => (own.turn = null);
  });
</script>

<svelte:head><title>{table.legal.length ? `● ${kit.yourTurn()}` : name} · {salonName()}</title></svelte:head>

<div class="shell" data-version={table.shown.version}>
  <Rail title={name} {subtitle} lit={called} onmenu={() => (open = 'menu')}>
    {#if ended && asideAt === view.deals}
      <button class="result" onclick={() => (asideAt = -1)}><Icon name="check" />{t.result()}</button>
    {/if}
    {#if mayAsk}
      <button disabled={!table.legal.length} onclick={() => table.usta.shown || table.usta.ask()}>
        <Icon name="usta" />{coach.ask()}
      </button>
    {/if}
    <TalkButton {table} />
    <button onclick={() => (open = 'yazboz')}><Icon name="sheet" />{app.yazboz()}</button>
  </Rail>
  <HintPanel {table} bind:height={covered} />
  <Stage {covered} lit={called}>
    {#snippet note()}{#if table.shown.table.retry}<PracticeNote {table} />{:else}<Tip {table} />{/if}{/snippet}
    {#snippet children(stage)}<main {@attach arrowKeys}><table.game.default {table} {stage} /></main>{/snippet}
  </Stage>
  <Banner {table} aside={ended && asideAt === view.deals} onresult={() => (asideAt = -1)} />
  <Narrator {table} />
</div>

{#if open === 'menu'}
  <Menu {table} onclose={() => (open = null)} />
{:else if open === 'yazboz'}
  <Dialog title={app.yazboz()} onclose={() => (open = null)}><Yazboz {table} {game} /></Dialog>
{:else if ended && asideAt !== view.deals}
  {const End = $derived(view.over ? MatchEnd : DealEnd)}
  <End {table} {game} onclose={() => (asideAt = view.deals)} />
{/if}

<style>
  /* A thumb that pulls down must not reload the table. */
  :global(html:has(.shell)) {
    overscroll-behavior: none;
  }
  .shell {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    background: var(--grain), linear-gradient(#4b2b17, #351e10);
    -webkit-user-select: none;
    user-select: none;
  }
  .result {
    background: var(--gilt);
    color: var(--ink);
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .shell {
      grid-template: minmax(0, 1fr) / 50px minmax(0, 1fr);
    }
  }
</style>
