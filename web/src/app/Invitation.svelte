<script lang="ts">
  import { salon } from './salon.svelte';
  import { t } from './texts';

  const { code }: { code: string } = $props();
  const local = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
  const origin = $derived(local ? salon.visit.address : location.origin);
  let field: HTMLInputElement;
  let copied = $state(false);

  /** Over plain HTTP a browser withholds `navigator.clipboard`, and still allows this. */
  function copy() {
    field.select();
    copied = document.execCommand('copy');
  }
</script>

<section>
  <div class="top">
    <div>
      <b>{t.haveCode()}</b>
      <p class="code" lang="en">{code.slice(0, 4)}-{code.slice(4)}</p>
      <p class="note">{t.inviteHint()}</p>
    </div>
    {#if origin}<img src="/api/tables/{code}/qr.svg?local={local}" alt={t.qr()} />{/if}
  </div>
  <div class="link">
    <input
      class="field"
      readonly
      aria-label={t.link()}
      value="{origin ?? location.origin}/t/{code}"
      bind:this={field}
    />
    <button class="button plain" onclick={copy}>{copied ? t.copied() : t.copy()}</button>
  </div>
  {#if !origin}<p class="note">{t.localOnly()}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 8px;
  }
  .top,
  .link {
    display: flex;
    align-items: center;
    justify-content: space-between;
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
    border-radius: 8px;
    background: white;
  }
  .field {
    font-size: 14px;
  }
</style>
