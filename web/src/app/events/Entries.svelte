<script lang="ts">
  import type { EntryInfo } from '../../wire';
  import { attempt, showToast } from '../toast.svelte';
  import EntryDialog from './EntryDialog.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  const { event }: { event: LiveEvent } = $props();
  const { entries, organises, over, takes_entries, rules } = $derived(event.info);
  let typed = $state('');
  let edited = $state(0);
  const entry = $derived(event.entries.get(edited));

  function about({ people, checked_in, withdrawn }: EntryInfo): string {
    const state = !checked_in ? t.notCheckedIn() : withdrawn && t.withdrawn();
    const phone = rules.online && people.includes(null) && t.noPhone();
    return [
      state,
      people.length < rules.side_size && (rules.teams ? `${people.length}/${rules.side_size}` : t.noPartner()),
      phone,
    ]
      .filter(Boolean)
      .join(', ');
  }

  function add(submitted: SubmitEvent) {
    submitted.preventDefault();
    const lines = typed.split('\n').filter((line) => line.trim());
    const sides = lines.map((line) => (rules.side_size > 1 ? line.split(/[,;&\t/]| [-–] /) : [line]));
    const odd = sides.findIndex((names) => names.length !== rules.side_size);
    if (odd >= 0) showToast(t.badLine({ line: lines[odd] }));
    else void attempt(() => event.ask('POST', '/entries', { names: sides.flat() }).then(() => (typed = '')));
  }
</script>

<ul class="rows">
  {#each entries as each (each.id)}
    <li>
      <div><b><bdi>{event.nameOf(each.id)}</bdi></b> <span class="note">{about(each)}</span></div>
      {#if organises && !over}
        <button class="button plain small" onclick={() => (edited = each.id)}>{t.edit()}</button>
      {/if}
    </li>
  {:else}
    <li class="note">{t.nobodyYet()}</li>
  {/each}
</ul>
{#if organises && takes_entries && !event.duplicate}
  <form class="stack" onsubmit={add}>
    <label>
      <b>{t.addNames()}</b>
      <textarea
        class="field"
        rows="3"
        required
        placeholder={t.addNamesHint({ pairs: rules.side_size > 1 })}
        bind:value={typed}></textarea>
    </label>
    <button class="button plain">{t.add()}</button>
  </form>
{/if}
{#if entry}<EntryDialog {event} {entry} onclose={() => (edited = 0)} />{/if}

<style>
  ul {
    column-gap: 28px;
    columns: 280px;
  }
  li {
    break-inside: avoid;
  }
  textarea {
    margin-top: 4px;
    padding: 8px 12px;
    font-family: inherit;
    resize: vertical;
  }
</style>
