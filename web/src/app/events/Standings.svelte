<script lang="ts">
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';
  import { figure, groupName } from './wording';

  const { event }: { event: LiveEvent } = $props();
  const { standings, rules, rounds } = $derived(event.info);
  const scored = $derived(rules.format !== 'knockout');
  const columns = $derived(
    scored
      ? [...(event.duplicate ? ['percent', 'deals'] : ['points', 'played']), ...rules.tie_breaks]
      : ['played', 'won'],
  );
  const grouped = $derived(rules.qualifiers > 0);
  const tables = $derived.by(() => {
    if (!grouped) return [standings];
    const ordered = standings.toSorted((one, other) => one.group_place - other.group_place);
    return Array.from({ length: rules.groups }, (_, group) =>
      ordered.filter(({ entry }) => event.entries.get(entry)!.group === group),
    );
  });
  const anyResult = $derived(rounds[0].some(({ scores, decision }) => scores && decision !== 'bye'));
</script>

{#each tables as rows, group (group)}
  <table>
    {#if rules.groups > 1}<caption>{groupName(group)}</caption>{/if}
    <thead>
      <tr>
        <td></td>
        {#each ['name', ...columns] as column (column)}<th class={column}>{t.column({ column })}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { entry, place, group_place, points, played, won, tie_breaks } (entry)}
        <tr class={{ own: entry === event.info.entry, through: anyResult && group_place <= rules.qualifiers }}>
          <td>{grouped ? group_place : place}</td>
          <th class="name" scope="row">
            <bdi>{event.nameOf(entry)}</bdi>
            {#if event.entries.get(entry)!.withdrawn}<small>{t.withdrawn()}</small>{/if}
          </th>
          {#each scored ? [points, played, ...tie_breaks] : [played, won] as value, at (at)}
            <td class={columns[at]}>{figure(value)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}
{#if rules.tie_breaks.length}
  <p>{t.tieBreaks({ list: rules.tie_breaks.map((name) => t.tieBreak({ name })).join(', ') })}</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    font: 600 1.1em var(--serif);
    text-align: left;
  }
  th,
  td {
    padding: 0.35em 0.25em;
    font-size: 0.9em;
    text-align: right;
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--paper-shade);
  }
  thead,
  small,
  p {
    color: var(--ink-soft);
  }
  p {
    font-size: 0.85em;
  }
  .name {
    width: 100%;
    padding-left: 0.5em;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }
  .points,
  .percent {
    font-weight: 800;
  }
  .own {
    background: var(--paper-shade);
  }
  .through td:first-child {
    box-shadow: inset 3px 0 var(--baize);
    padding-left: 0.6em;
  }
  @media (min-width: 720px) {
    th,
    td {
      padding-inline: 0.7em;
      font-size: 1em;
    }
  }
</style>
