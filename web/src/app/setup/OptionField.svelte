<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Switch from '../../kit/Switch.svelte';
  import type { Option } from '../../wire';
  import { optionWords, type Value } from './draft';
  import { t } from './texts';

  let { game, option, value = $bindable() }: { game: string; option: Option; value: Value } = $props();
  const { label, hint, word } = $derived(optionWords(game, option));
  const offered = $derived([...option.values, ...option.usual]);
  let typed = $state<number | null>(null);
</script>

{#if option.kind === 'flag'}
  <Switch {label} {hint} bind:on={() => Boolean(value), (on) => (value = on)} />
{:else}
  <Choice
    {label}
    {hint}
    {word}
    values={offered}
    bind:value={() => value, (picked) => ([value, typed] = [picked, null])}
  >
    {#if option.kind === 'number'}
      <input
        class="field"
        type="number"
        inputmode="numeric"
        name={option.name}
        aria-label="{label}: {t.other()}"
        placeholder={t.other()}
        min={option.low}
        max={option.high}
        bind:value={
          () => typed ?? (offered.includes(value) ? null : value),
          (number) => ([value, typed] = [number ?? option.default, number as number | null])
        }
      />
    {/if}
  </Choice>
{/if}

<style>
  input {
    width: 76px;
    min-height: 38px;
    padding: 0 6px;
    border-color: #0000;
    border-radius: 8px;
    font-size: 16px;
    text-align: center;
  }
</style>
