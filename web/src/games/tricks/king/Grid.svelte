<script lang="ts">
  import { signed } from '../../../i18n';
  import Name from '../../../kit/Name.svelte';
  import type { Table } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import Marks from './Marks.svelte';
  import { t } from './texts';
  import { WORTH } from './worth';

  /** What each player, and the table, has left to choose. */
  const { table }: { table: Table<KingView> } = $props();
  const { view } = $derived(table);
</script>

<div>
  <p>
    <bdi class="clipped">{view.contract ? '' : t.choosing({ name: table.players[view.chooser].name })}</bdi>
    <small aria-hidden="true"><i class="ceza"></i>{t.penalty()}<i></i>{t.trump()}</small>
  </p>
  <ul class="players">
    {#each table.players as { seat } (seat)}
      <li class={{ chooser: seat === view.chooser }}>
        <Name players={table.players} {seat} />
        <Marks {view} {seat} />
      </li>
    {/each}
  </ul>
  <ul class="games">
    {#each Object.entries(view.times_left) as [game, times] (game)}
      <li class={{ spent: !times }}>
        <span>{t.game({ game })}</span><small>{signed(WORTH[game])} · {t.timesLeft({ times })}</small>
      </li>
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
  p {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    padding: 0 4px;
    font-size: 13px;
    font-weight: 650;
    line-height: 15px;
  }
  i {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin: 0 3px 0 8px;
    background: #3ea574;
    clip-path: circle();
  }
  .ceza {
    background: #dd5a3a;
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
  }
  bdi {
    display: block;
  }
  small {
    flex: none;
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
  .spent span {
    text-decoration: line-through;
  }
  .games small {
    display: block;
  }
</style>
