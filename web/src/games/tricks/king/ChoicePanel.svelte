<script lang="ts">
  import Suit from '../../../kit/Suit.svelte';
  import type { Table } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import Question from '../Question.svelte';
  import { t as family } from '../texts';
  import Game from './Game.svelte';
  import { t } from './texts';

  const { table }: { table: Table<KingView> } = $props();
  let picked = $state('');
  const choice = (move: string) => ({
    disabled: !table.legal.includes(move),
    'aria-pressed': move === picked,
    onclick: () => (picked = move),
  });
</script>

<Question question={t.question()} columns={12} answer={picked ? () => table.send(picked) : null}>
  {#each Object.entries(table.view.times_left) as [game, times] (game)}
    <button class="ceza" {...choice(`choose ${game}`)}><Game {game} {times} /></button>
  {/each}
  {#each [...'SHDC'] as suit (suit)}
    <button class="koz" {...choice(`trump ${suit}`)}>{family.trump()} <Suit {suit} /></button>
  {/each}
</Question>

<style>
  .ceza {
    --size: 14px;
    grid-column: span 4;
  }
  .koz {
    --size: 16px;
    grid-column: span 3;
  }
</style>
