<script lang="ts">
  import { t } from '../texts';

  const { label, value }: { label: string; value: string } = $props();
  let field: HTMLInputElement;
  let copied = $state(false);

  /** Over plain HTTP a browser withholds `navigator.clipboard`, and still allows this. */
  function copy() {
    field.select();
    copied = document.execCommand('copy');
  }
</script>

<div class="beside">
  <input class="field" readonly aria-label={label} {value} bind:this={field} onfocus={() => field.select()} />
  <button class="button plain" onclick={copy}>{copied ? t.copied() : t.copy()}</button>
</div>

<style>
  .field {
    font-size: 16px;
    text-overflow: ellipsis;
  }
</style>
