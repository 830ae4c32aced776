<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { dealName } from '../../kit/sides';
  import { inWords } from '../api';
  import Confirm from '../parts/Confirm.svelte';
  import { askedOf, nextOpen, sharing, type Answer } from './form';
  import Keypad from './Keypad.svelte';
  import type { Change, LiveSheet } from './live.svelte';
  import AnswerGrid from './AnswerGrid.svelte';
  import { t } from './texts';
  import { aboutOf, faultOf } from './wording';

  /** So long the form waits for the salon's answer. After that the change waits on the sheet's page. */
  const ANSWER_WITHIN = 1500;

  /** One deal: above, all that has been said of it; below, under the thumb, the keys for one question after another. */
  const { sheet, change }: { sheet: LiveSheet; change: Change } = $props();
  const { info } = $derived(sheet);
  const { answers, replaces, refusal } = $derived(change);
  const asked = $derived(askedOf(info.form, answers));
  let activeKey = $state(untrack(() => nextOpen(asked, answers)?.key));
  const active = $derived(asked.find(({ key }) => key === activeKey));
  const posted = $derived(sheet.isPosted(change));
  const due = $derived(sheet.dueNumber(change));
  const overtaken = $derived(!replaces && !posted && change.number !== due);
  const undoes = $derived(refusal === 'undoes_pairings');
  const warning = $derived(
    overtaken ? t.overtaken() : (faultOf(info, answers, active) ?? (refusal && inWords(refusal))),
  );
  const game = $derived(aboutOf(info.game));
  let rubbing = $state(false);

  // A tap on a flag may do away with the question in hand, or bring new ones.
  $effect(() => {
    if (!active) activeKey = nextOpen(asked, answers)?.key;
  });

  function set(key: string, answer: Answer | undefined) {
    if (answer === undefined) delete answers[key];
    else answers[key] = answer;
  }

  /** Once all of a total is shared out, the rest have none of it. */
  function goOn() {
    if (active?.total) {
      const { sum, open } = sharing(active, asked, answers);
      if (sum === active.total) for (const { key } of open) answers[key] = 0;
    }
    activeKey = nextOpen(asked, answers, activeKey)?.key;
  }

  async function send(rubsOut: boolean) {
    const [sent, { ticket }] = [change, change];
    Object.assign(sent, { rubsOut, undoPairings: undoes, number: overtaken ? due : sent.number });
    await Promise.race([sheet.send(sent), new Promise((resolve) => setTimeout(resolve, ANSWER_WITHIN))]);
    if (!sent.refusal && sheet.editing?.ticket === ticket) sheet.closeForm();
  }

  function startAgain() {
    const [live, isRefused] = [sheet, Boolean(refusal)];
    live.discard(change);
    if (!isRefused) live.begin();
  }
</script>

<Dialog title={dealName(game, change.number)} onclose={() => sheet.closeForm()} wide>
  <div class="deal" inert={posted}>
    <div class="said">
      <AnswerGrid {info} {asked} {answers} {active} pick={(key) => (activeKey = key)} {set} />
    </div>
    <div class="thumb">
      <p role="alert">{warning}</p>
      {#key active}
        <Keypad
          {info}
          question={active}
          {asked}
          {answers}
          ruledOut={replaces || sheet.outbox.length ? {} : info.ruled_out}
          {set}
          {goOn}
        />
      {/key}
      <div class="buttons">
        {#if replaces && !refusal}
          <button class="button plain" onclick={() => (rubbing = true)}>{t.rubOut()}</button>
        {:else}
          <button class="button plain" onclick={startAgain}>{refusal ? t.giveUp() : t.clear()}</button>
        {/if}
        <button
          class="button main"
          disabled={Boolean(faultOf(info, answers) || nextOpen(asked, answers))}
          onclick={() => send(undoes && Boolean(change.rubsOut))}
        >
          {overtaken ? t.writeAs({ deal: dealName(game, due) }) : undoes ? t.anyway() : t.save()}
        </button>
      </div>
    </div>
  </div>
</Dialog>
{#if rubbing}
  <Confirm label={t.rubOut()} warning={t.rubOutWarning()} action={() => send(true)} onclose={() => (rubbing = false)} />
{/if}

<style>
  /* Its size is fixed, so that no key moves when a question comes or goes. */
  .deal {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px 20px;
    height: min(var(--safe-height) - 88px, 680px);
    margin: 0 -8px -4px;
  }
  .said {
    overflow-y: auto;
  }
  .thumb {
    display: grid;
    grid-template: auto clamp(190px, 32dvh, 250px) auto / minmax(0, 1fr);
    align-content: end;
    gap: 6px;
  }
  [role='alert'] {
    color: var(--tea);
    font-weight: 700;
    line-height: 1.2;
  }
  .buttons {
    flex-wrap: nowrap;
    margin-top: 4px;
  }
  .plain {
    flex-grow: 0;
  }
  .main {
    min-height: clamp(44px, 7dvh, 52px);
    font-size: 18px;
  }
  @media (min-width: 660px) {
    .deal {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) 280px;
      height: min(var(--safe-height) - 72px, 420px);
    }
    .thumb {
      grid-template-rows: auto minmax(0, 250px) auto;
      min-height: 0;
    }
  }
</style>
