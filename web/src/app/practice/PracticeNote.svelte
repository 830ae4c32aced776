<script lang="ts">
  import type { LiveTable } from '../table/live.svelte';
  import RetryLinks from './RetryLinks.svelte';
  import { t } from './texts';
  import Verdict from './Verdict.svelte';

  /** Lies along the top of a practice table, until the player chooses to play on. */
  const { table }: { table: LiveTable } = $props();
  let shown = $state(true);
</script>

{#if shown && table.seat !== null && !table.shown.over}
  <section class="paper" aria-label={t.practice()}>
    <Verdict {table}>
      <div class="buttons">
        <RetryLinks {table} />
        <button class="button small" onclick={() => (shown = false)}>{t.playOn()}</button>
      </div>
    </Verdict>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
    width: fit-content;
    margin: 0 auto;
    padding: 5px 10px 7px;
    border-radius: 0 0 12px 12px;
    font-size: 15px;
    line-height: 1.25;
    pointer-events: auto;
  }
  .buttons {
    flex: none;
    gap: 6px;
    white-space: nowrap;
  }
</style>
