<script lang="ts">
  import { local } from '../parts/links';
  import { t } from './texts';

  const { code, size }: { code: string; size: string } = $props();
</script>

<img src="/api/events/{code}/qr.svg?local={local}" alt={t.qr()} style:width={size} style:height={size} />

<style>
  img {
    flex: none;
    border-radius: 8px;
    background: white;
  }
</style>
