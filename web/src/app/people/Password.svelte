<script lang="ts">
  import Field from '../parts/Field.svelte';
  import { t } from './texts';

  let { label, fresh = false, value = $bindable() }: { label: string; fresh?: boolean; value: string } = $props();
</script>

<Field
  {label}
  type="password"
  bind:value
  minlength={fresh ? 8 : 1}
  maxlength={200}
  placeholder={fresh ? t.eightAtLeast() : ''}
  autocomplete={fresh ? 'new-password' : 'current-password'}
/>
