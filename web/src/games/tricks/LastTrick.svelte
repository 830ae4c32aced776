<script lang="ts">
  import Card from '../../kit/Card.svelte';
  import Corner from '../../kit/Corner.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Icon from '../../kit/Icon.svelte';
  import type { Table } from '../../kit/table';
  import type { Trick } from '../../wire';
  import { t } from './texts';
  import { playerOf } from './trick';

  /** The corner button that shows the last trick again, in the order in which it was played. */
  const { table, trick }: { table: Table; trick: Trick } = $props();
  const title = $derived(t.lastTrick({ game: table.view.game }));
  let open = $state(false);
</script>

<Corner side="right">
  <button class="pill" onclick={() => (open = true)}><span><Icon name="eye" />{title}</span></button>
</Corner>
{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    <ol>
      {#each trick.cards as card, order (order)}
        {const seat = $derived(playerOf(trick, order, table.view.seats))}
        <li class={{ won: seat === trick.winner }}>
          <div><Card {card} /></div>
          <bdi class="clipped">{table.players[seat].name}</bdi>
        </li>
      {/each}
    </ol>
    <b>{t.took({ name: table.players[trick.winner].name })}</b>
  </Dialog>
{/if}

<style>
  span {
    display: grid;
    justify-items: center;
    font-size: 12px;
    line-height: 1;
  }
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
    gap: 6px;
    min-width: 0;
    font-size: 14px;
  }
  li,
  b {
    text-align: center;
  }
  .won div {
    border-radius: 6px;
    box-shadow: 0 0 0 3px var(--tea);
  }
</style>
