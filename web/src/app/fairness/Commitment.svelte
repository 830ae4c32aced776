<script lang="ts">
  import type { LiveTable } from '../table/live.svelte';
  import { t } from '../texts';

  const { table }: { table: LiveTable } = $props();
  const { commitment, next } = $derived(table.shown.table.fairness);
</script>

<details class="note">
  <summary>{t.sealed()}</summary>
  <p>{t.commitmentHint()}</p>
  <code>{commitment ?? next}</code>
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
