<script lang="ts">
  import Card from '../../kit/Card.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { Table } from '../../kit/table';
  import type { Trick } from '../../wire';
  import { t } from './texts';
  import { playerOf } from './trick';

  const { table, trick, onclose }: { table: Table; trick: Trick; onclose: () => void } = $props();
</script>

<Dialog title={t.lastTrick()} {onclose}>
  <ol>
    {#each trick.cards as card, order (order)}
      <li><Card {card} /><bdi class="clipped">{table.players[playerOf(trick, order, table.view.seats)].name}</bdi></li>
    {/each}
  </ol>
  <b>{t.took({ name: table.players[trick.winner].name })}</b>
</Dialog>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 8px;
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 80px);
    gap: 4px;
    min-width: 0;
    font-size: 14px;
    text-align: center;
  }
</style>
