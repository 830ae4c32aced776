<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    hint?: string;
    values: readonly Value[];
    value: Value;
    word?: (value: Value) => string;
    /** Something more at the end of the row. */
    children?: Snippet;
  }
  let { label, hint, values, value = $bindable(), word = String, children }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  {#if hint}<p class="note">{hint}</p>{/if}
  <div class="row">
    {#each values as each (each)}
      <label><input type="radio" {name} value={each} bind:group={value} />{word(each)}</label>
    {/each}
    {@render children?.()}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
    font-weight: 700;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    margin-top: 5px;
    padding: 3px;
    border-radius: 11px;
    background: var(--paper-shade);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 38px;
    padding: 0 8px;
    border-radius: 8px;
    font-weight: 650;
  }
  label:has(:checked) {
    background: var(--baize);
    color: var(--ivory);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
</style>
