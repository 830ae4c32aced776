<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { inFigures } from '../../i18n';
  import { sideNames } from '../../kit/sides';
  import type { Table } from '../../kit/table';
  import type { MatchLuck, SideLuck } from '../../wire';
  import { askUntilReady } from '../coach/untilReady';
  import { t } from './texts';

  /** Each side's lead in a finished match, split into its luck and its play. Where that is not known, nothing. */
  const { table, code, match }: { table: Table; code: string; match: number } = $props();
  /** Below this lead, tenths of a point matter. */
  const SMALL = 20;
  /** Until they come the table keeps their room, so that no button moves under a thumb. */
  let sides = $state.raw<SideLuck[]>();
  let wanted = true;
  onDestroy(() => (wanted = false));
  untrack(() => askUntilReady<MatchLuck>(`/tables/${code}/luck?match=${match}`, () => wanted)).then(
    (luck) => (sides = luck?.sides ?? []),
    () => (sides = []),
  );

  const digits = $derived(sides?.every(({ lead }) => Math.abs(lead) < SMALL) ? 1 : 0);
  const rounded = (points: number) => Number(points.toFixed(digits));
  const written = (points: number) => inFigures(points, { signDisplay: 'exceptZero', maximumFractionDigits: digits });
</script>

{#if sides?.length !== 0}
  <div>
    <table aria-busy={!sides}>
      <caption><h3>{t.luckAndPlay()}</h3></caption>
      <thead>
        <tr><td></td><th scope="col">{t.luck()}</th><th scope="col">{t.play()}</th><th scope="col">{t.lead()}</th></tr>
      </thead>
      <tbody>
        {#each table.sheet.sides as seats, side (side)}
          <tr class={{ own: seats.includes(table.seat ?? -1) }}>
            <th scope="row" class="clipped">{sideNames(table)[side]}</th>
            {#if sides}
              {const [lead, luck] = $derived([rounded(sides[side].lead), rounded(sides[side].luck)])}
              <td>{written(luck)}</td>
              <td>{written(lead - luck)}</td>
              <td>{written(lead)}</td>
            {:else}
              <td colspan="3">…</td>
            {/if}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="note">{t.luckMethod({ dice: 'dice' in table.view })}</p>
  </div>
{/if}

<style>
  table {
    width: 100%;
    margin-bottom: 4px;
    border-collapse: collapse;
    font-size: 15px;
    table-layout: fixed;
  }
  caption,
  [scope='row'] {
    font-weight: inherit;
    text-align: left;
  }
  td,
  th {
    padding: 2px 6px;
    text-align: right;
  }
  [scope='col'] {
    width: 19%;
    color: var(--ink-soft);
    font-size: 13px;
  }
  .own {
    background: var(--paper-shade);
    font-weight: 750;
  }
</style>
