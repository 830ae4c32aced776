<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { YazbozInfo } from '../../wire';
  import Copyable from '../parts/Copyable.svelte';
  import LocalOnly from '../parts/LocalOnly.svelte';
  import { fullLink, local } from '../parts/links';
  import { t } from './texts';

  const { info, onclose }: { info: YazbozInfo; onclose: () => void } = $props();
  const link = $derived(fullLink(`/yazboz/${info.code}`));
</script>

<Dialog title={t.share()} {onclose}>
  <p>{t.linkHint()}</p>
  <img src="/api/yazboz/{info.code}/qr.svg?local={local}" alt={t.qr()} />
  <Copyable label={t.link()} value={link} />
  <LocalOnly />
  {#if info.key}
    <details>
      <summary>{t.passPen()}</summary>
      <p class="note">{t.penHint()}</p>
      <Copyable label={t.penLink()} value="{link}#{info.key}" />
    </details>
  {/if}
</Dialog>

<style>
  img {
    justify-self: center;
    width: min(200px, 40dvh);
    aspect-ratio: 1;
    border-radius: 8px;
    background: white;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
    font-weight: 700;
  }
  .note {
    margin-bottom: 8px;
  }
</style>
