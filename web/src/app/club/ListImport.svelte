<script lang="ts">
  import type { ListPreview } from '../../wire';
  import { errorOf, inWords, queryOf, request } from '../api';
  import ListPreviewDialog, { type Reading } from './ListPreviewDialog.svelte';
  import { t } from './texts';

  /** A member list on its way in: pasted or chosen, and then previewed. */
  const { onadded }: { onadded: () => Promise<void> } = $props();
  /** More than the server takes, which thus refuses a huge file without its all being sent. */
  const MOST_SENT = 3e6;
  let pasted = $state('');
  let preview = $state.raw<ListPreview>();
  let refusal = $state('');
  let source: Blob;
  let reading: Reading = {};

  async function read(how: Reading, from = source) {
    [source, reading] = [from, how];
    try {
      const path = `/desk/members/preview?${queryOf(how)}`;
      [preview, refusal] = [await request<ListPreview>('POST', path, from.slice(0, MOST_SENT)), ''];
    } catch (failure) {
      [preview, refusal] = [undefined, errorOf(failure)];
    }
  }

  function choose({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }) {
    if (input.files?.length) void read({}, input.files[0]);
    input.value = ''; // Or the same file, once mended, could not be chosen again.
  }
</script>

<textarea class="field" rows="3" aria-label={t.paste()} placeholder={t.paste()} bind:value={pasted}></textarea>
<div class="buttons">
  <button class="button plain" disabled={!pasted.trim()} onclick={() => read({}, new Blob([pasted]))}>
    {t.look()}
  </button>
  <label class="button plain">
    {t.upload()}
    <input class="spoken" type="file" accept=".xlsx,.xlsm,.xlsb,.xls,.ods,.csv,.tsv,.txt" onchange={choose} />
  </label>
</div>
{#if refusal}<p role="alert">{inWords(refusal)}</p>{/if}
{#if refusal === 'unknown_encoding'}
  <button class="button plain" onclick={() => read({ encoding: 'windows-1254' })}>{t.asTurkishWindows()}</button>
{/if}

{#if preview}
  <ListPreviewDialog
    {preview}
    reread={(change) => read({ ...reading, ...change })}
    onadded={() => ((pasted = ''), onadded())}
    onclose={() => (preview = undefined)}
  />
{/if}

<style>
  [role='alert'] {
    color: var(--tea);
    font-weight: 650;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
</style>
