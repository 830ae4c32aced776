<script lang="ts">
  import { t } from '../words';

  /** A seat's rack, from behind. */
  const { count }: { count: number } = $props();
</script>

<svg viewBox="0 0 66 15" role="img" aria-label={t.left({ count })}>
  {#each { length: count }, index}
    <rect x={33 + (index - count / 2) * 4.1} y="1" width="3.6" height="8" rx=".8" fill="var(--cream)" />
  {/each}
  <rect y="6" width="66" height="8" rx="2" fill="#a86d36" />
  <rect y="11.5" width="66" height="2.5" rx="1.2" fill="var(--walnut)" />
</svg>

<style>
  svg {
    width: 66px;
    vertical-align: -3px;
  }
</style>
