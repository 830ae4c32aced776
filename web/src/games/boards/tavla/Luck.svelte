<script lang="ts">
  import Die from '../../../kit/Die.svelte';
  import type { Table } from '../../../kit/table';
  import { t } from './words';

  /** Each player's dice, counted against what fair dice give on average. */
  const { table, moves }: { table: Table; moves: string[] } = $props();
  const FACES = [1, 2, 3, 4, 5, 6];

  /** A roll is that of whoever plays it. An offer to give up, which either seat may make, can come between. */
  const lines = $derived(moves.filter((line) => /^(chance|\d (move|pass))/.test(line)));
  const rollsOf = (seat: number) =>
    lines.flatMap((line, index) =>
      line.startsWith('chance roll') && lines[index + 1]?.[0] === `${seat}`
        ? [line.split(' ').slice(2).map(Number)]
        : [],
    );
</script>

<table>
  <thead>
    <tr>
      <td></td>{#each FACES as face (face)}<th><Die {face} /></th>{/each}<th class="note">{t.doubles()}</th>
    </tr>
  </thead>
  <tbody>
    {#each table.players as { seat, name } (seat)}
      {const rolls = $derived(rollsOf(seat))}
      <tr>
        <th class="clipped"><bdi>{name}</bdi></th>
        {#each FACES as face (face)}<td>{rolls.flat().filter((die) => die === face).length}</td>{/each}
        <td>{rolls.filter(([high, low]) => high === low).length}</td>
      </tr>
      <tr class="note">
        <th>{t.expected()}</th>
        {#each FACES as face (face)}<td>{t.average({ count: rolls.length / 3 })}</td>{/each}
        <td>{t.average({ count: rolls.length / 6 })}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    text-align: center;
  }
  tr > :first-child {
    width: 22%;
    text-align: left;
  }
  tr > :last-child {
    width: 16%;
  }
  .note {
    font-size: 12px;
  }
</style>
