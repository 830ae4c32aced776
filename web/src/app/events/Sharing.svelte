<script lang="ts">
  import Copyable from '../parts/Copyable.svelte';
  import LocalOnly from '../parts/LocalOnly.svelte';
  import { fullLink } from '../parts/links';
  import QrCode from './QrCode.svelte';
  import { t } from './texts';

  const { code, brief }: { code: string; brief?: boolean } = $props();
</script>

{#if !brief}
  <div class="beside">
    <p>{t.linkHint()}</p>
    <QrCode {code} size="112px" />
  </div>
{/if}
<Copyable label={t.link()} value={fullLink(`/e/${code}`)} />
{#if !brief}<LocalOnly />{/if}
