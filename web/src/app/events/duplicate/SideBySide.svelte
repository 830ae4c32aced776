<script lang="ts">
  import { untrack } from 'svelte';
  import { ABOUT } from '../../../games';
  import CardRow from '../../../kit/CardRow.svelte';
  import { inAlternatingSuits } from '../../../kit/layout';
  import type { DealComparison, Holding, Item } from '../../../wire';
  import { signed } from '../../../i18n';
  import { ReplayTable } from '../../replay/replay.svelte';
  import type { LiveEvent } from '../live.svelte';
  import { leadWords, percentWords } from './results';
  import { t } from './texts';

  /** One deal: the hands as they were dealt, and what each who held them made of it. */
  const { event, deal, comparison }: { event: LiveEvent; deal: number; comparison: DealComparison } = $props();
  const { rules, entry: own } = $derived(event.info);
  const { holdings, usta_is_playing } = $derived(comparison);
  const sides = $derived([...new Set(holdings.map(({ side }) => side))]);
  const seatsOf = (side: number) => [...Array(rules.seats).keys()].filter((seat) => seat % rules.sides === side);
  const nameOf = ({ entry }: Holding) => (entry === null ? t.usta() : event.nameOf(entry));
  const itemised = (cell: Item[]) =>
    cell
      .map(({ code, count, points }) => `${ABOUT[rules.game].items[code]?.({ count }) ?? code} ${signed(points, true)}`)
      .join(' · ');
  /** Where the rivals alone scored, as when a game of tavla is lost, it is their cell that tells what happened. */
  const story = ({ cells, side }: Holding) =>
    itemised(cells[side] ?? []) || (cells.flat().length ? t.rivals({ items: itemised(cells.flat()) }) : '');

  /** Any table's replay has the hands. A game may keep one face down at first. */
  const table = untrack(() => new ReplayTable(holdings.find(({ table }) => table)?.table ?? '', '1', () => []));
  const dealt = untrack(() => table.load({ deal })).then(() =>
    Array.from({ length: rules.seats }, (_, seat) =>
      table.replay.frames.map(({ hands }) => hands[seat]).find((hand) => hand.length),
    ),
  );
</script>

{#await dealt then hands}
  {#if hands.some(Boolean)}
    <div class="hands">
      {#each hands as hand, seat (seat)}
        {const name = $derived(seat || rules.teams ? t.seat({ number: seat + 1 }) : t.entrantsSeat())}
        {#if hand}
          <div role="group" aria-label={name}>
            <span class="note">{name}</span>
            {#if table.game.Held}
              <table.game.Held {table} {hand} />
            {:else}
              <CardRow cards={inAlternatingSuits(hand).join(' ')} width={34} />
            {/if}
          </div>
        {/if}
      {/each}
    </div>
  {/if}
{:catch}
  <!-- The results stand without the hands. -->
{/await}
{#each sides as side (side)}
  {#if rules.teams}
    <h3>
      {t.seats({
        seats: seatsOf(side)
          .map((seat) => seat + 1)
          .join('–'),
      })}
    </h3>
  {/if}
  <ul class="rows">
    {#each holdings.filter((each) => each.side === side) as holding (holding.entry)}
      {const name = $derived(nameOf(holding))}
      <li class={{ own: own !== null && holding.entry === own, usta: holding.entry === null }}>
        <div>
          <b><bdi>{name}</bdi></b>
          <p class="note">{story(holding)}</p>
        </div>
        <span class="figures">
          <b>{leadWords(holding.lead)}</b>
          {#if holding.percent !== null}<span class="note">{percentWords(holding.percent)}</span>{/if}
        </span>
        {#if holding.table}
          <a class="button plain small" href="/replay/{holding.table}/1?deal={deal}" aria-label={t.watchOf({ name })}>
            {t.watch()}
          </a>
        {/if}
      </li>
    {/each}
  </ul>
{/each}
{#if usta_is_playing}<p class="note" role="status">{t.ustaIsPlaying()}</p>{/if}
<p class="note">{t.leadHint()}</p>

<style>
  .hands {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 6px 16px;
  }
  .hands > div {
    display: grid;
    justify-items: start;
    gap: 2px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 64px;
    padding-inline: 6px;
  }
  .own {
    background: var(--paper-shade);
  }
  .usta {
    font-style: italic;
  }
  .figures {
    display: grid;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
