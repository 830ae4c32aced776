<script lang="ts">
  import { t } from './texts';

  let { value = $bindable() }: { value: string } = $props();
</script>

<label>
  <b>{t.nickname()}</b>
  <input class="field" name="nickname" bind:value required maxlength="24" autocomplete="nickname" spellcheck="false" />
</label>

<style>
  input {
    margin-top: 4px;
  }
</style>
