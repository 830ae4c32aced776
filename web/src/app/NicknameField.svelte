<script lang="ts">
  import { t } from './texts';

  /** With a `fallback` it may be left empty. */
  let { value = $bindable(), fallback }: { value: string; fallback?: string } = $props();
</script>

<label>
  <b>{t.nickname()}</b>
  <input
    class="field"
    name="nickname"
    bind:value
    required={!fallback}
    placeholder={fallback}
    maxlength="24"
    autocomplete="nickname"
    spellcheck="false"
  />
</label>

<style>
  input {
    margin-top: 4px;
  }
</style>
