<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { ABOUT } from '../../games';
  import CardRow from '../../kit/CardRow.svelte';
  import { inAlternatingSuits } from '../../kit/layout';
  import { dealName } from '../../kit/sides';
  import { attempt } from '../toast.svelte';
  import type { Perspective, ReplayTable } from './replay.svelte';
  import { t } from './texts';

  /** Which deal is shown and from whose seat, and the others' hands. */
  const { table }: { table: ReplayTable } = $props();
  const roomy = new MediaQuery('(min-width: 800px) and (min-height: 600px)');
  const choose = (change: Partial<Perspective>) => attempt(() => table.load(change));
</script>

<div class="beside">
  <select class="field" aria-label={t.deal()} bind:value={() => table.choice.deal, (deal) => choose({ deal })}>
    {#each { length: table.replay.deals }, index}
      <option value={index + 1}>{dealName(ABOUT[table.view.game], index + 1)}</option>
    {/each}
  </select>
  <select class="field" aria-label={t.seenBy()} bind:value={() => table.choice.seat, (seat) => choose({ seat })}>
    {#each table.players as { seat, name } (seat)}<option value={seat}>{name}</option>{/each}
  </select>
  {#if 'hand' in table.view}
    <label>
      <input type="checkbox" bind:checked={() => table.choice.hands, (hands) => choose({ hands })} />{t.hands()}
    </label>
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and holds nothing else that the keys could reach) -->
<section tabindex="0" aria-label={t.othersHands()}>
  {#each table.frame.hands as hand, seat (seat)}
    {#if seat !== table.seat && hand.length}
      <div role="group" aria-label={table.players[seat].name}>
        <bdi class="note clipped">{table.players[seat].name}</bdi>
        {#if table.game.Held}
          <table.game.Held {table} {hand} />
        {:else}
          <CardRow cards={inAlternatingSuits(hand).join(' ')} width={roomy.current ? 52 : 26} />
        {/if}
      </div>
    {/if}
  {/each}
</section>

<style>
  select {
    min-height: 34px;
    padding: 0 22px 0 8px;
    background-position: right 4px center;
    font-size: 16px;
  }
  label {
    display: flex;
    flex: 0 0 62px;
    align-items: center;
    gap: 3px;
    font-size: 13px;
    line-height: 1.1;
  }
  section {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  section > div {
    display: grid;
    grid-template-columns: 54px minmax(0, 1fr);
    align-items: center;
    padding: 2px 0;
  }
  section :global(.row) {
    justify-content: start;
    gap: 1px;
  }
  @media (min-width: 800px) and (min-height: 600px) {
    section > div {
      grid-template-columns: minmax(0, 1fr);
      padding: 6px 0;
    }
  }
</style>
