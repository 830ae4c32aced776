<script lang="ts">
  import type { Snippet } from 'svelte';
  import { signed } from '../i18n';
  import Avatar from './Avatar.svelte';
  import type { Point } from './boxes';
  import Countdown from './Countdown.svelte';
  import Name from './Name.svelte';
  import type { Table } from './table';
  import tea from './tea.svg';
  import { t } from './texts';

  interface Props {
    table: Table;
    seat: number;
    at: Point;
    /** The name under the avatar, rather than beside it. */
    upright?: boolean;
    dealer?: boolean;
    /** How many cards to show behind the avatar. */
    cards?: number;
    /** Whether the name has the seat's total beside it. */
    total?: boolean;
    /** It takes no more part. */
    out?: boolean;
    children?: Snippet;
  }
  const { table, seat, at, upright = false, dealer = false, cards = 0, total = true, out, children }: Props = $props();
  const player = $derived(table.players[seat]);
  /** The viewer is not called to a turn that another plays for them. */
  const playedFor = $derived(table.id !== '' && seat === table.seat && !table.view.legal.length);
  const inTurn = $derived(table.settled && table.view.turn.includes(seat) && !playedFor);
  const partner = $derived(
    seat !== table.seat && table.sheet.sides.some((side) => side.includes(seat) && side.includes(table.seat ?? -1)),
  );
  const score = $derived(total ? signed(table.view.scores[seat]) : '');
  /** More backs than this would run together into one blot. */
  const MOST_BACKS = 5;
  const backs = $derived(Math.min(cards, MOST_BACKS));
</script>

<section class={['spot seat', { upright, inTurn, out }]} style:--x={at.x} style:--y={at.y} aria-label={player.name}>
  <div class="face">
    {#each { length: backs }, index}
      <i style:rotate="{(index - (backs - 1) / 2) * 11 - 12}deg"></i>
    {/each}
    <span class="avatar"><Avatar {player} /></span>
    {#if player.clock}<Countdown {...player.clock} />{/if}
    <img src={tea} alt="" />
    {#if dealer}<abbr title={t.dealer()} aria-label={t.dealer()} role="img">{t.dealerMark()}</abbr>{/if}
    {#if player.standIn}
      <small title={t.standInHint()}>{t.standIn()}<span class="spoken">: {t.standInHint()}</span></small>
    {:else if player.bot}
      <small>{t.bot()}</small>
    {/if}
  </div>
  <div class="plate">
    {#if partner}<small class="partner">{t.partner()}</small>{/if}
    <div class="name" style:--letters={player.name.length + score.length}>
      <Name players={table.players} {seat} />
      {#if total}<span class="score" title={t.total()}>{score}</span>{/if}
    </div>
    {#if children}<div class="state">{@render children()}</div>{/if}
    {#if player.says}<q>{player.says}</q>{/if}
  </div>
  <span class="spoken">{cards ? t.cards({ count: cards }) : ''} {inTurn ? t.inTurn() : ''}</span>
</section>

<style>
  .seat {
    z-index: 40;
    display: flex;
    align-items: center;
    gap: 18px;
    pointer-events: none;
  }
  .upright {
    flex-direction: column;
    gap: 7px;
  }
  .out {
    opacity: 0.55;
  }
  .face {
    position: relative;
    flex: none;
    width: 40px;
  }
  .avatar {
    position: relative;
    display: block;
    border-radius: 50%;
    transition: box-shadow var(--travel);
  }
  .inTurn .avatar {
    box-shadow:
      0 0 0 4px var(--brass),
      0 0 16px 5px #edc26888;
  }
  i {
    position: absolute;
    top: -3px;
    left: -9px;
    width: 18px;
    height: 26px;
    border: 1.2px solid var(--cream);
    border-radius: 3px;
    background: #9c2b1b;
    transform-origin: 50% 100%;
  }
  img {
    position: absolute;
    right: -17px;
    bottom: -3px;
    width: 23px;
  }
  abbr {
    position: absolute;
    top: -4px;
    right: -11px;
    display: grid;
    place-items: center;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--ivory);
    box-shadow: 0 1px 3px #0008;
    color: var(--ink);
    font: 600 12px/1 var(--serif);
    text-decoration: none;
  }
  q {
    position: absolute;
    inset: 20px -2px auto;
    max-height: 56px;
    overflow: hidden;
    padding: 4px 6px;
    overflow-wrap: anywhere;
    border-radius: 9px;
    background: var(--paper);
    box-shadow: var(--lift);
    color: var(--ink);
    font-size: 12px;
    font-weight: 700;
    quotes: none;
    text-align: center;
  }
  small {
    position: absolute;
    bottom: -5px;
    left: 50%;
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--ink);
    font-size: 9px;
    font-weight: 800;
    letter-spacing: 0.06em;
    line-height: 1.2;
    text-transform: uppercase;
    white-space: nowrap;
    translate: -50% 0;
  }
  .partner {
    inset: -9px -3px auto auto;
    padding-block: 0;
    background: var(--paper);
    color: var(--tea);
    font-size: 10px;
    translate: none;
  }
  .plate {
    position: relative;
    min-width: 84px;
    max-width: 120px;
    padding: 3px 7px 4px;
    border-radius: 9px;
    background: var(--shade);
    font-size: 13px;
    line-height: 1.25;
    text-align: center;
    transition: box-shadow var(--travel);
  }
  .upright .plate {
    width: 86px;
    padding-inline: 4px;
  }
  .inTurn .plate {
    box-shadow: 0 0 0 1.5px var(--brass);
  }
  .name {
    display: flex;
    justify-content: center;
    gap: 4px;
    /* A long name and total shrink a little before the name is cut. */
    font-size: clamp(11px, var(--room, 185px) / var(--letters), 13px);
    font-weight: 700;
    line-height: 16px;
  }
  .upright .name {
    --room: 138px;
  }
  .score {
    color: var(--brass);
  }
  .state {
    min-height: 20px;
    color: var(--cream-soft);
    line-height: 20px;
    white-space: nowrap;
  }
  .state :global(b) {
    color: var(--ivory);
    font-size: 17px;
  }
</style>
