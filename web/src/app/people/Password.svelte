<script lang="ts">
  let { label, fresh = false, value = $bindable() }: { label: string; fresh?: boolean; value: string } = $props();
</script>

<label>
  <b>{label}</b>
  <input
    class="field"
    type="password"
    bind:value
    required
    minlength={fresh ? 8 : 1}
    maxlength="200"
    autocomplete={fresh ? 'new-password' : 'current-password'}
  />
</label>
