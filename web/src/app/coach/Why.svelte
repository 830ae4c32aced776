<script lang="ts">
  import { inFigures } from '../../i18n';
  import type { TableModule } from '../../kit/table';
  import type { Why } from '../../wire';
  import Moves from './Moves.svelte';
  import { chances, sentence } from './sentences';
  import { t } from './texts';

  interface Props {
    game: TableModule;
    why: Why;
    /** Whether the play that the reason speaks against was the viewer's own. */
    played?: boolean;
  }
  /** The usta's reason, over the best few plays with their figures. */
  const { game, why, played = false }: Props = $props();
  const { candidates, against, reason } = $derived(why);
  const named = $derived(Object.keys(candidates[0].chances));
  const isOutscored = $derived(candidates.some(({ points }) => points > candidates[0].points));

  /** As many decimals as it takes to tell the plays apart: games' points differ a thousandfold. */
  const format = $derived.by(() => {
    const all = candidates.map(({ points }) => points);
    const spread = Math.max(...all) - Math.min(...all) || Math.abs(all[0]) / 10;
    const digits = spread >= 20 ? 0 : spread >= 2 ? 1 : spread >= 0.1 ? 2 : 3;
    const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return { ...fixed, signDisplay: 'exceptZero' } as const;
  });
</script>

<div class="why">
  {#if reason}<p data-reason={reason.code}>{sentence(reason)}</p>{/if}
  <table>
    <thead>
      <tr>
        <th><span class="spoken">{t.play()}</span></th>
        <th>{t.expected()}</th>
        {#each named as name (name)}<th>{chances[name]?.() ?? name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each candidates as { moves, points, chances: odds }, place (place)}
        <tr class={{ best: !place }}>
          <th scope="row">
            <Moves {game} {moves} />
            {#if place && place === against && (played || (reason && candidates.length > 2))}
              <small>{played ? t.yours() : t.other()}</small>
            {/if}
          </th>
          <td>{inFigures(points, format)}</td>
          {#each named as name (name)}<td>{t.chance({ chance: odds[name] })}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if isOutscored}<p class="note">{t.mindsTheMatch()}</p>{/if}
</div>

<style>
  .why {
    display: grid;
    gap: 4px;
    font-size: 14px;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }
  [data-reason] {
    color: var(--usta-deep);
    font-size: 1.08em;
    font-weight: 600;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 3px 4px;
    font-weight: inherit;
    text-align: right;
  }
  th:first-child {
    width: 100%;
    text-align: left;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 11px;
    line-height: 1.1;
    vertical-align: bottom;
  }
  tbody tr {
    border-top: 1px solid var(--paper-shade);
  }
  .best {
    background: color-mix(in srgb, var(--usta) 22%, var(--ivory));
    font-weight: 700;
  }
  small {
    color: var(--tea);
    font-size: 12px;
    font-weight: 600;
    white-space: nowrap;
  }
  .note {
    font-size: 12px;
  }
</style>
