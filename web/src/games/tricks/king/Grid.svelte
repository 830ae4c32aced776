<script lang="ts">
  import type { Table } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import Game from './Game.svelte';
  import Marks from './Marks.svelte';
  import { t } from './texts';

  /** What each player, and the table, has left to choose. */
  const { table }: { table: Table<KingView> } = $props();
  const { view } = $derived(table);
</script>

<div>
  <ul class="players">
    {#each table.players as { seat, name } (seat)}
      <li class={{ chooser: seat === view.chooser }}>
        <bdi class="clipped">{name}</bdi>
        <Marks {view} {seat} />
        <small aria-hidden="true">
          {t.left({ penalties: view.penalties_left[seat], trumps: view.trumps_left[seat] })}
        </small>
      </li>
    {/each}
  </ul>
  <ul class="games">
    {#each Object.entries(view.times_left) as [game, times] (game)}
      <li class={{ spent: !times }}><Game {game} {times} /></li>
    {/each}
  </ul>
</div>

<style>
  ul {
    display: grid;
    gap: 3px;
    margin: 3px 0 0;
    padding: 0;
    font-size: 14px;
    font-weight: 750;
    line-height: 1.15;
    list-style: none;
    text-align: center;
  }
  li {
    padding: 3px 2px;
    border-radius: 8px;
  }
  .players {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .chooser {
    box-shadow: inset 0 0 0 1.5px var(--brass);
  }
  bdi,
  small {
    display: block;
  }
  small {
    color: var(--ink-soft);
    font-size: 11px;
    font-weight: 500;
  }
  .games {
    grid-template-columns: repeat(3, 1fr);
  }
  .games li {
    background: var(--paper-shade);
  }
  .spent {
    opacity: 0.4;
  }
</style>
