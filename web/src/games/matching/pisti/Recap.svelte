<script lang="ts">
  import CardRow from '../../../kit/CardRow.svelte';
  import type { Table } from '../../../kit/table';
  import type { PistiView } from '../../../wire';
  import { t } from './words';

  const { table }: { table: Table<PistiView> } = $props();
  const believed = $derived(table.view.plays.filter(({ claim }) => claim?.outcome === 'believed'));
</script>

{#if table.view.phase === 'scored'}
  <div><span class="note">{t.closedWere()}</span><CardRow cards={table.view.closed_cards.join(' ')} width={38} /></div>
  {#if believed.length}
    <span class="note">{t.wereBelieved()}</span>
    <ul>
      {#each believed as { seat, card, claim } (card)}
        {const isTrue = $derived(card![0] === claim!.on[0])}
        <li>
          <CardRow cards="{claim!.on} {card}" width={28} />
          <span>
            <bdi class="clipped">{table.players[seat].name}</bdi><b class={{ bluff: !isTrue }}>{t.truth({ isTrue })}</b>
          </span>
        </li>
      {/each}
    </ul>
  {/if}
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(126px, 1fr));
    gap: 6px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 60px minmax(0, 1fr);
    align-items: center;
    gap: 6px;
    font-size: 13px;
    line-height: 1.2;
    text-align: left;
  }
  bdi {
    display: block;
  }
  .bluff {
    color: var(--tea);
  }
</style>
