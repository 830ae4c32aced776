<script lang="ts">
  import { signed } from '../i18n';
  import type { Item } from '../wire';
  import type { About } from './table';
  import { t } from './texts';

  const { cell, game }: { cell: Item[]; game: About } = $props();
</script>

<ul>
  {#each cell as { code, count, points }, index (index)}
    <li>{game.items[code]?.({ count }) ?? code}&nbsp;<b>{signed(points, true)}</b></li>
  {:else}
    <li>{t.nothingScored()}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font: 500 var(--items, 14px/1.45) var(--sans);
    list-style: none;
  }
  b {
    color: var(--ink);
  }
</style>
