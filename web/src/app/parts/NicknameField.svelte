<script lang="ts">
  import { t } from '../texts';
  import Field from './Field.svelte';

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
