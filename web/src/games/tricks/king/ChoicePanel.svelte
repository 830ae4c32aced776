<script lang="ts">
  import Suit from '../../../kit/Suit.svelte';
  import type { Table } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import MovePanel from '../MovePanel.svelte';
  import { t as family } from '../texts';
  import Game from './Game.svelte';
  import { t } from './texts';

  const { table }: { table: Table<KingView> } = $props();
</script>

<MovePanel {table} question={t.question()} columns={29}>
  {#snippet buttons(choice)}
    {#each Object.entries(table.view.times_left) as [game, times] (game)}
      <button {...choice(`choose ${game}`)} style:--size="12.5px" style:grid-column="span 7">
        <Game {game} {times} />
      </button>
    {/each}
    {#each [...'SHDC'] as suit, index (suit)}
      <button
        {...choice(`trump ${suit}`)}
        style:--size="15px"
        style:grid-area="{1 + (index >> 1)} / {22 + (index % 2) * 4} / auto / span 4"
      >
        <Suit {suit} /><small>{family.trump()}</small>
      </button>
    {/each}
  {/snippet}
</MovePanel>

<style>
  small {
    display: block;
    font-size: 11px;
  }
</style>
