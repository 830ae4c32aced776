<script lang="ts">
  import { t } from './texts';

  const { rating }: { rating: number } = $props();
</script>

<span><b>{rating}</b><small>{t.rating()}</small></span>

<style>
  span {
    display: grid;
    text-align: right;
  }
  b {
    font: 600 22px/1.1 var(--serif);
  }
  small {
    color: var(--ink-soft);
    font-size: 11px;
  }
</style>
