<script lang="ts">
  import Confirm from '../parts/Confirm.svelte';
  import { go } from '../route.svelte';
  import { offerOf } from '../salon.svelte';
  import { optionsFor, optionWords } from '../setup/draft';
  import type { LiveSheet } from './live.svelte';
  import Names from './Names.svelte';
  import { forgetRecent } from './recent';
  import { t } from './texts';

  /** The sheet's house rules, and what is seldom done to it. */
  const { sheet }: { sheet: LiveSheet } = $props();
  const { game, seats, options, bearing, key, event } = $derived(sheet.info);
  const rules = $derived(game ? optionsFor(offerOf({ game, seats, options }), sheet.info) : []);
  let names = $state<string[]>();
  let deleting = $state(false);

  async function rename() {
    await sheet.ask('PUT', '/names', { names });
    await sheet.sync();
  }

  async function tearUp() {
    await sheet.ask('DELETE', '');
    forgetRecent(sheet.code);
    go('/yazboz');
  }
</script>

<details>
  <summary>{t.more()}</summary>
  <div class="stack">
    <ul>
      {#each rules.filter(({ name }) => bearing.includes(name)) as option (option.name)}
        {const { lead, word } = $derived(optionWords(game!, option))}
        <li>{lead} <b>{word(options[option.name])}</b></li>
      {/each}
    </ul>
    <div class="buttons">
      {#if key && !event}
        <button class="button plain small" onclick={() => (names = [...sheet.info.names])}>{t.rename()}</button>
        <button class="button plain small" onclick={() => (deleting = true)}>{t.tearUp()}</button>
      {/if}
      <a class="button plain small" href="/yazboz">{t.ownSheet()}</a>
    </div>
  </div>
</details>
{#if names}
  <Confirm label={t.rename()} warning={t.renameHint()} action={rename} onclose={() => (names = undefined)}>
    <Names sides={sheet.info.sheet.sides} bind:names required />
  </Confirm>
{:else if deleting}
  <Confirm label={t.tearUp()} warning={t.tearUpWarning()} action={tearUp} onclose={() => (deleting = false)} />
{/if}

<style>
  summary {
    padding: 10px 0;
    border-top: 1px solid var(--paper-shade);
    cursor: pointer;
    font-weight: 700;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
