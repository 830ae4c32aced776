<script lang="ts">
  import { signed } from '../../../i18n';
  import Suit from '../../../kit/Suit.svelte';
  import type { Table } from '../../../kit/table';
  import type { KingView } from '../../../wire';
  import MovePanel from '../MovePanel.svelte';
  import { t as family } from '../texts';
  import { t } from './texts';
  import { WORTH } from './worth';

  /** Each game with what it costs. The one that is picked is spelled out above. */
  const { table }: { table: Table<KingView> } = $props();
  const { times_left } = $derived(table.view);
  let picked = $state('');
  const game = $derived(picked.startsWith('trump') ? 'koz' : picked.slice('choose '.length));
  const hint = $derived(game ? t.costs({ game, points: signed(WORTH[game], true) }) : t.whatIsRifki());
</script>

<MovePanel {table} question={t.question()} {hint} columns={29} bind:picked>
  {#snippet buttons(choice)}
    {#each Object.entries(times_left) as [game, times] (game)}
      <button {...choice(`choose ${game}`)} style:--size="12.5px" style:grid-column="span 7">
        <span class={{ spent: !times }}>{t.game({ game })}</span>
        <small>{signed(WORTH[game])}</small>
        <small class="left">· {t.timesLeft({ times })}</small>
      </button>
    {/each}
    {#each [...'SHDC'] as suit, index (suit)}
      <button
        {...choice(`trump ${suit}`)}
        style:--size="15px"
        style:grid-area="{1 + (index >> 1)} / {22 + (index % 2) * 4} / auto / span 4"
      >
        <Suit {suit} /><small class="trump">{family.trump()} {signed(WORTH.koz, true)}</small>
      </button>
    {/each}
  {/snippet}
</MovePanel>

<style>
  span,
  .trump {
    display: block;
  }
  .spent {
    text-decoration: line-through;
  }
  small {
    font-size: 11.5px;
    white-space: nowrap;
  }
  .left {
    font-size: 10px;
    font-weight: 500;
  }
  .trump {
    font-size: 10px;
    letter-spacing: -0.03em;
  }
</style>
