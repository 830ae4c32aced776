<script lang="ts">
  import Copyable from '../parts/Copyable.svelte';
  import LocalOnly from '../parts/LocalOnly.svelte';
  import { fullLink, linksAreLocal, local } from '../parts/links';
  import { t as app } from '../texts';
  import { t } from './texts';

  const { code }: { code: string } = $props();
  const url = $derived(fullLink(`/t/${code}`));

  /** It is refused when the player thinks better of it. */
  const share = () => navigator.share({ text: t.comeAndPlay(), url }).catch(() => {});
</script>

<section>
  <div class="beside">
    <div>
      <b>{app.haveCode()}</b>
      <p class="code" lang="en">{code.slice(0, 4)}-{code.slice(4)}</p>
      <p class="note">{t.inviteHint()}</p>
    </div>
    {#if !linksAreLocal()}<img src="/api/tables/{code}/qr.svg?local={local}" alt={t.qr()} />{/if}
  </div>
  <Copyable label={t.link()} value={url} />
  <LocalOnly />
  {#if !linksAreLocal() && 'share' in navigator}
    <button class="button plain" onclick={share}>{t.share()}</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }
  .code {
    color: var(--tea);
    font: 600 28px/1.2 var(--serif);
    letter-spacing: 0.03em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  img {
    width: 104px;
    height: 104px;
    border-radius: 8px;
    background: white;
  }
</style>
