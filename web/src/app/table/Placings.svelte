<script lang="ts">
  import { signed } from '../../i18n';
  import type { Placing, TableInfo } from '../../wire';
  import { request } from '../api';
  import { t } from './texts';

  /** What a counted match has done to each person's rating and points. */
  const { code, match, chairs, departures }: Pick<TableInfo, 'code' | 'match' | 'chairs' | 'departures'> = $props();
  const path = $derived(`/tables/${code}/results?match=${match}`);
  const placings = $derived(request<Placing[]>('GET', path).catch(() => []));
  const nameOf = (id: string) => [...chairs, ...departures].find((each) => each?.person === id)?.name;
</script>

{#await placings then placings}
  {#if placings.length}
    <ul aria-label={t.ratingChanges()}>
      <li class="note">{t.ratingChanges()}</li>
      {#each placings as { person, rating_change, points } (person)}
        <li>
          <bdi class="clipped">{nameOf(person)}</bdi>
          <b class={{ down: rating_change < 0 }}>{rating_change ? signed(rating_change, true) : '±0'}</b>
          {#if points}<span class="note">{t.salonPoints({ points: signed(points, true) })}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}
{/await}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 2px 12px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 5px;
    max-width: 100%;
    white-space: nowrap;
  }
  b {
    color: var(--baize);
  }
  .down {
    color: var(--tea);
  }
</style>
