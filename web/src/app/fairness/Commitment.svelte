<script lang="ts">
  import type { LiveTable } from '../live.svelte';
  import { t } from '../texts';

  const { table }: { table: LiveTable } = $props();
  const { commitment, next } = $derived(table.shown.table.fairness);
</script>

<p class="note"><b>{t.commitment()}:</b> <code>{commitment ?? next}</code><br />{t.commitmentHint()}</p>

<style>
  p {
    font-size: 12px;
    overflow-wrap: anywhere;
  }
</style>
