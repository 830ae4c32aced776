<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  let { label, value = $bindable(), ...rest }: HTMLInputAttributes & { label: string; value: string } = $props();
</script>

<label><b>{label}</b><input class="field" spellcheck="false" required bind:value {...rest} /></label>

<style>
  input {
    margin-top: 4px;
  }
</style>
