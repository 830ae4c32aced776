<script lang="ts">
  import type { View } from '../wire';
  import { offerOf } from './salon.svelte';
  import { optionsFor, optionWords } from './setup';
  import { t } from './texts';

  const { view }: { view: View } = $props();
</script>

<ul aria-label={t.houseRules()}>
  {#each optionsFor(offerOf(view), view.seats) as option (option.name)}
    {const { label, word } = $derived(optionWords(view.game, option))}
    <li>{label}: <b>{word(view.options[option.name])}</b></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    margin: 0;
    padding: 0;
    font-size: 14px;
    list-style: none;
  }
  li {
    padding: 3px 9px;
    border-radius: 7px;
    background: var(--paper-shade);
  }
</style>
