<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { offerOf, salon, type Offer } from '../salon.svelte';
  import type { LiveTable } from '../table/live.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import { redraft, setupOf, type Draft } from './draft';
  import GamePicker from './GamePicker.svelte';
  import { rememberDraft } from './remembered';
  import SavedRules from './SavedRules.svelte';
  import TableForm from './TableForm.svelte';
  import { t } from './texts';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { view, shown } = untrack(() => ({ view: table.view, shown: table.shown }));
  const { bots, partner_bot, pace, help, clock, chairs } = shown.table;
  const company = chairs.filter((chair) => chair?.name && !chair.gone).length;
  const roomy = salon.offers.filter(({ seats }) => Math.max(...seats) >= company);

  let offer = $state.raw(offerOf(view));
  let draft = $state<Draft>({
    game: view.game,
    seats: view.seats,
    options: { ...view.options },
    bots,
    partner_bot,
    pace,
    help,
    clock,
    public: shown.table.public,
    counted: shown.table.counts && !shown.table.public,
  });

  function pick(picked: Offer) {
    [offer, draft] = [picked, redraft(draft, picked)];
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    rememberDraft(offer, draft);
    void attempt(() => table.ask('PUT', '/game', setupOf(offer, draft)).then(onclose));
  }
</script>

<Dialog title={shown.over ? app.anotherGame() : app.change()} {onclose}>
  <form class="stack" id="another" onsubmit={submit}>
    <GamePicker offers={roomy} {offer} {pick} />
    <SavedRules {offer} bind:draft />
    {#key draft}<TableForm {offer} bind:draft staysPrivate={!shown.table.public} />{/key}
  </form>
  {#snippet footer()}<button class="button" form="another">{t.setTable()}</button>{/snippet}
</Dialog>
