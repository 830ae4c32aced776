<script lang="ts">
  let { label, hint, on = $bindable() }: { label: string; hint?: string; on: boolean } = $props();
</script>

<label>
  <span>
    <b>{label}</b>{#if hint}<span class="note">{hint}</span>{/if}
  </span>
  <input type="checkbox" role="switch" bind:checked={on} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 14px;
    min-height: 36px;
    cursor: pointer;
  }
  .note {
    display: block;
  }
  input {
    flex: none;
    width: 50px;
    height: 30px;
    margin: 0;
    border-radius: 15px;
    appearance: none;
    background: radial-gradient(circle, var(--ivory) 11px, #0000 12px) left / 30px no-repeat #9c8b6d;
    cursor: pointer;
    transition: background var(--travel);
  }
  input:checked {
    background-color: var(--baize);
    background-position: right;
  }
</style>
