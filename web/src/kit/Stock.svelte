<script lang="ts">
  import Card from './Card.svelte';

  const { count, label }: { count: number; label: string } = $props();
</script>

<div class={{ empty: !count }} role="img" aria-label="{label}: {count}">
  <span class="pack"><Card card={null} /></span><b>{count}</b>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 9px;
    padding-left: 6px;
  }
  .pack {
    width: 34px;
    border-radius: 3px;
    box-shadow:
      1.5px 1.5px 0 #cbbd9d,
      3px 3px 0 var(--cream),
      4px 5px 5px #0007;
  }
  .empty {
    opacity: 0.35;
  }
</style>
