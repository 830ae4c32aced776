<script lang="ts" module>
  /** How to read a list. What is left out the server works out. */
  export interface Reading {
    encoding?: 'windows-1254';
    sheet?: number;
    columns?: number[];
  }
</script>

<script lang="ts">
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import type { CheckedName, ListPreview, ListRow } from '../../wire';
  import { request } from '../api';
  import { attempt, showSuccess } from '../toast.svelte';
  import { t } from './texts';

  interface Props {
    preview: ListPreview;
    reread: (change: Reading) => void;
    onadded: () => Promise<void>;
    onclose: () => void;
  }
  const { preview, reread, onadded, onclose }: Props = $props();
  const AT_ONCE = 100;
  const MOST_COLUMNS = 3;
  const isDoubtful = ({ fate }: CheckedName) => fate !== 'new' && fate !== 'listed';
  const rank = (row: ListRow) => (isDoubtful(row) ? 0 : row.fate === 'new' ? 1 : 2);

  /** Those that need a look come first. Each has the name as it is now typed, and whether it is to be added. */
  let rows = $derived.by(() => {
    const sorted = preview.rows.toSorted((one, other) => rank(one) - rank(other));
    const editable = $state(sorted.map((row) => ({ ...row, typed: row.name, wanted: row.fate === 'new' })));
    return editable;
  });
  let busy = $state(false);
  const wanted = $derived(rows.filter((row) => row.wanted));
  const count = (fate: ListRow['fate']) => rows.filter((row) => row.fate === fate).length;
  const chosen = $derived(preview.columns.filter((column) => column.chosen).map(({ number }) => number));

  function toggle(number: number) {
    const columns = chosen.includes(number) ? chosen.filter((each) => each !== number) : [...chosen, number];
    reread({ sheet: preview.sheet, columns });
  }

  /** What the server turns down stays in the list, with the reason. */
  async function add() {
    const sent = wanted;
    for (let first = 0; first < sent.length; first += AT_ONCE) {
      const batch = sent.slice(first, first + AT_ONCE);
      const fates = await request<CheckedName[]>('POST', '/desk/members', { names: batch.map(({ typed }) => typed) });
      batch.forEach((row, index) => Object.assign(row, fates[index], { wanted: false }));
    }
    showSuccess(t.added({ count: sent.filter(({ fate }) => fate === 'new').length }));
    if (sent.some(isDoubtful)) rows = rows.filter(isDoubtful);
    else onclose();
  }

  async function submit() {
    busy = true;
    await attempt(() => add().finally(onadded));
    busy = false;
  }
</script>

<Dialog title={t.preview()} {onclose}>
  {#if preview.sheets.length > 1}
    <Choice
      label={t.sheet()}
      values={[...preview.sheets.keys()]}
      word={(sheet) => preview.sheets[sheet]}
      bind:value={() => preview.sheet, (sheet) => reread({ sheet, columns: [] })}
    />
  {/if}
  {#if preview.columns.length > 1}
    <fieldset>
      <legend><b>{t.columns()}</b></legend>
      {#each preview.columns as { number, label, chosen: on } (number)}
        <label class="column">
          <input
            type="checkbox"
            checked={on}
            disabled={chosen.length === (on ? 1 : MOST_COLUMNS)}
            onchange={() => toggle(number)}
          />
          <bdi class="clipped">{label}</bdi>
        </label>
      {/each}
    </fieldset>
  {/if}
  <p role="status">
    {t.summary({ fresh: count('new'), listed: count('listed'), doubtful: rows.filter(isDoubtful).length })}
  </p>
  {#if preview.skipped.length}
    <details>
      <summary class="note">{t.skipped({ count: preview.skipped.length })}</summary>
      {#each preview.skipped as row, index (index)}<p class="note clipped">{row}</p>{/each}
    </details>
  {/if}
  <ul>
    {#each rows as row (row)}
      <li>
        <input
          type="checkbox"
          aria-label={t.take({ name: row.typed })}
          disabled={row.fate !== 'new' && row.typed === row.name}
          bind:checked={row.wanted}
        />
        <input
          class="field"
          aria-label={t.line({ line: row.line })}
          maxlength="100"
          bind:value={row.typed}
          oninput={() => (row.wanted = row.fate === 'new' || row.typed !== row.name)}
        />
        {#if row.fate !== 'new' && row.typed === row.name}
          <p class={['note', { doubtful: isDoubtful(row) }]}>
            {t.line({ line: row.line })}: {t.fate({ fate: row.fate })}
          </p>
        {/if}
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <button class="button" disabled={busy || !wanted.length} onclick={submit}>{t.add({ count: wanted.length })}</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .column {
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    min-height: 40px;
  }
  [type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--baize);
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 2px 10px;
    padding: 3px 0;
  }
  li .field {
    min-height: 40px;
    font-size: 16px;
  }
  li p {
    grid-column: 2;
  }
  .doubtful {
    color: var(--tea);
  }
</style>
