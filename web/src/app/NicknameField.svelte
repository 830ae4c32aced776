<script lang="ts">
  import Field from './Field.svelte';
  import { t } from './texts';

  /** With a `fallback` it may be left empty. */
  let { value = $bindable(), fallback }: { value: string; fallback?: string } = $props();
</script>

<Field
  label={t.nickname()}
  name="nickname"
  bind:value
  required={!fallback}
  placeholder={fallback}
  maxlength={24}
  autocomplete="nickname"
/>
