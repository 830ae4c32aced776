<script lang="ts">
  import { t } from './texts';

  /** A penalty game, and how many more times it may be played. */
  const { game, times }: { game: string; times: number } = $props();
</script>

<span class={{ spent: !times }}>{t.game({ game })}</span><small>{t.timesLeft({ times })}</small>

<style>
  .spent {
    text-decoration: line-through;
  }
  small {
    display: block;
    font-size: 11px;
    font-weight: 500;
  }
</style>
