<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import { rulesInWords } from '../parts/rulesInWords';
  import { clubRulesOf, describe, offerOf, salon, type Offer } from '../salon.svelte';
  import { rulesOf, type Draft } from '../setup/draft';
  import GamePicker from '../setup/GamePicker.svelte';
  import { withRules } from '../setup/remembered';
  import TableForm from '../setup/TableForm.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import { changeClub } from './settings';
  import { t } from './texts';

  /** The games that the club plays its own way, and the form that sets one. */
  const MOST = 8;
  const { rules } = $derived(salon.visit.club);
  /** The place in the list of the one that is being set. */
  let editing = $state<number>();
  let offer = $state.raw<Offer>()!;
  let draft = $state<Draft>()!;

  function pick(picked: Offer) {
    [offer, draft] = [picked, withRules(picked, clubRulesOf(picked))];
  }

  function edit(place: number) {
    pick(rules[place] ? offerOf(rules[place]) : (salon.offers.find((each) => !clubRulesOf(each)) ?? salon.offers[0]));
    editing = place;
  }

  /** A game has one set of rules, so these replace any that it had. */
  function save(event: SubmitEvent) {
    event.preventDefault();
    const replaced = clubRulesOf(offerOf(draft));
    const kept = (some: typeof rules) => some.filter((each) => each !== replaced);
    const all = [...kept(rules.slice(0, editing)), rulesOf(offer, draft), ...kept(rules.slice(editing! + 1))];
    void attempt(() => changeClub({ rules: all }).then(() => (editing = undefined)));
  }
</script>

<p class="note">{t.rulesHint()}</p>
<ul class="rows" aria-label={app.clubRules()}>
  {#each rules as each, place (place)}
    {const name = $derived(describe(offerOf(each), 'name'))}
    <li>
      <div>
        <b>{name}</b>
        <p class="note">{rulesInWords(each)}</p>
      </div>
      <button class="button plain small" aria-label="{t.edit()}: {name}" onclick={() => edit(place)}>{t.edit()}</button>
      <button
        class="button plain small"
        aria-label="{t.remove()}: {name}"
        onclick={() => attempt(() => changeClub({ rules: rules.toSpliced(place, 1) }))}
      >
        {t.remove()}
      </button>
    </li>
  {/each}
</ul>
{#if rules.length < MOST}<button class="button plain" onclick={() => edit(rules.length)}>{t.addGame()}</button>{/if}

{#if editing !== undefined}
  <Dialog title={app.clubRules()} onclose={() => (editing = undefined)}>
    <form class="stack" id="club-rules" onsubmit={save}>
      <GamePicker offers={salon.offers} {offer} {pick} />
      {#key draft}<TableForm {offer} bind:draft rulesOnly />{/key}
    </form>
    {#snippet footer()}<button class="button" form="club-rules">{t.save()}</button>{/snippet}
  </Dialog>
{/if}
