<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { SavedRules } from '../../wire';
  import { request } from '../api';
  import { clubRulesOf, salon, suits, type Offer } from '../salon.svelte';
  import { t as app } from '../texts';
  import { attempt, showSuccess } from '../toast.svelte';
  import { draftOf, rulesOf, type Draft } from './draft';
  import { beKnown } from './opening';
  import { lastDraft, withRules } from './remembered';
  import { t } from './texts';

  /** The club's rules, the usual, the last ones played, and those that the player has saved under a name. */
  let { offer, draft = $bindable(), nickname }: { offer: Offer; draft: Draft; nickname?: string } = $props();
  let all = $state.raw<SavedRules[]>([]);
  let saving = $state(false);
  let name = $state('');
  const id = $props.id();
  const saved = $derived(all.filter(({ setup }) => suits(offer, setup)));
  const same = (one: Draft, other: Draft) =>
    JSON.stringify(rulesOf(offer, one)) === JSON.stringify(rulesOf(offer, other));
  const sets = $derived.by(() => {
    const named = saved.map(({ name, setup }) => ({ name, rules: withRules(offer, setup) }));
    const clubs = clubRulesOf(offer) ? [{ name: app.clubRules(), rules: withRules(offer, clubRulesOf(offer)) }] : [];
    const known = [...clubs, ...named, { name: t.usualRules(), rules: draftOf(offer) }];
    const last = { name: t.lastRules(), rules: lastDraft(offer) };
    return known.some(({ rules }) => same(rules, last.rules)) ? known : [...known, last];
  });
  const chosen = $derived(sets.findIndex(({ rules }) => same(rules, draft)));

  const ask = async (method: string, query = '', body?: object) => {
    all = await request<SavedRules[]>(method, `/me/rules${query}`, body);
  };
  if (salon.visit.me) void attempt(() => ask('GET'));

  function choose(index: number) {
    const { rules } = sets[index];
    // A table that is public or counted keeps the clock that it must have.
    const clock = draft.public || draft.counted ? draft.clock : rules.clock;
    draft = { ...rules, options: { ...rules.options }, clock, public: draft.public, counted: draft.counted };
  }

  function save(event: SubmitEvent) {
    event.preventDefault();
    event.stopPropagation(); // The table's own form is around this one.
    void attempt(async () => {
      await beKnown(nickname);
      await ask('PUT', '', { name, setup: rulesOf(offer, draft) });
      [saving, name] = [false, ''];
      showSuccess(t.saved());
    });
  }

  const forget = (name: string) => attempt(() => ask('DELETE', `?${new URLSearchParams({ game: draft.game, name })}`));
</script>

<div class="beside">
  <select class="field" aria-label={t.ruleSet()} bind:value={() => chosen, choose}>
    {#each sets as { name }, index (index)}<option value={index}>{name}</option>{/each}
    {#if chosen < 0}<option value={-1}>{t.ownRules()}</option>{/if}
  </select>
  <button class="button plain" type="button" aria-label={t.saveRules()} onclick={() => (saving = true)}>
    {t.save()}
  </button>
</div>

{#if saving}
  <Dialog title={t.saveRules()} onclose={() => (saving = false)}>
    <form {id} onsubmit={save}>
      <input
        class="field"
        bind:value={name}
        aria-label={t.rulesName()}
        placeholder={t.rulesName()}
        required
        maxlength="30"
      />
    </form>
    <ul class="rows">
      {#each saved as { name } (name)}
        <li>
          <bdi>{name}</bdi>
          <button class="button plain small" aria-label="{t.forget()}: {name}" onclick={() => forget(name)}>
            {t.forget()}
          </button>
        </li>
      {/each}
    </ul>
    {#snippet footer()}<button class="button" form={id}>{t.save()}</button>{/snippet}
  </Dialog>
{/if}
