<script lang="ts">
  import { t } from './texts';

  interface Props {
    label: string;
    total: number;
    size: number;
    /** From 1. One past the end stands for the last, as it does for the server. */
    page: number;
    /** Rather than latest first. */
    alphabetical?: boolean;
  }
  let { label, total, size, page = $bindable(), alphabetical }: Props = $props();
  const last = $derived(Math.ceil(total / size));
  const at = $derived(Math.min(page, last));
</script>

{#if last > 1}
  <nav class="beside" aria-label={label}>
    <button class="button plain small" disabled={at === 1} onclick={() => (page = at - 1)}>
      {alphabetical ? t.previous() : t.newer()}
    </button>
    <span class="note">{(at - 1) * size + 1}–{Math.min(at * size, total)} / {total}</span>
    <button class="button plain small" disabled={at === last} onclick={() => (page = at + 1)}>
      {alphabetical ? t.next() : t.older()}
    </button>
  </nav>
{/if}
