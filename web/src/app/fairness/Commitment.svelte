<script lang="ts">
  import type { LiveTable } from '../table/live.svelte';
  import { t } from '../texts';

  /** A table's, or else one that is given with what it vouches for. */
  const { table, commitment, hint }: { table?: LiveTable; commitment?: string; hint?: string } = $props();
  const fairness = $derived(table?.shown.table.fairness);
</script>

<details class="note">
  <summary>{t.sealed()}</summary>
  <p>{hint ?? t.commitmentHint()}</p>
  <code>{commitment ?? fairness?.commitment ?? fairness?.next}</code>
</details>

<style>
  summary {
    cursor: pointer;
    line-height: 24px;
  }
  code {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
