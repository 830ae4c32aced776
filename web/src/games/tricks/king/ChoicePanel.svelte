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
    class: { ceza: move.startsWith('choose'), advised: table.advice[0] === move },
    disabled: !table.legal.includes(move),
    'aria-pressed': move === picked,
    onclick: () => (picked = move),
  });
</script>

<Question question={t.question()} columns={29} answer={picked ? () => table.send(picked) : null}>
  {#each Object.entries(table.view.times_left) as [game, times] (game)}
    <button {...choice(`choose ${game}`)}><Game {game} {times} /></button>
  {/each}
  {#each [...'SHDC'] as suit, index (suit)}
    <button
      style:grid-area="{1 + (index >> 1)} / {22 + (index % 2) * 4} / auto / span 4"
      style:--size="15px"
      {...choice(`trump ${suit}`)}
    >
      <Suit {suit} /><small>{family.trump()}</small>
    </button>
  {/each}
</Question>

<style>
  .ceza {
    --size: 12.5px;
    grid-column: span 7;
  }
  small {
    display: block;
    font-size: 11px;
  }
</style>
