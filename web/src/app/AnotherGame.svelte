<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import type { LiveTable } from './live.svelte';
  import { describe, findOffer, offerOf, salon } from './salon.svelte';
  import { draftOf, setupOf, type Draft } from './setup';
  import TableForm from './TableForm.svelte';
  import { t } from './texts';
  import { attempt } from './toast.svelte';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { view, shown } = untrack(() => ({ view: table.view, shown: table.shown }));
  const { bots, pace, help, clock, chairs } = shown.table;
  const company = chairs.filter((chair) => chair?.name && !chair.gone).length;
  const roomy = salon.offers.filter(({ seats }) => Math.max(...seats) >= company).map(({ id }) => id);

  let offer = $state.raw(offerOf(view));
  let draft = $state<Draft>({
    game: view.game,
    seats: view.seats,
    options: { ...view.options },
    bots,
    pace,
    help,
    clock,
    public: shown.table.public,
  });

  function pick(id: string) {
    offer = findOffer(id)!;
    draft = {
      ...draftOf(offer),
      bots: draft.bots,
      pace: draft.pace,
      public: draft.public,
      clock: draft.clock && offer.game.clock,
    };
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void attempt(() => table.ask('PUT', '/game', setupOf(offer, draft)).then(onclose));
  }
</script>

<Dialog title={t.anotherGame()} {onclose}>
  <form class="stack" id="another" onsubmit={submit}>
    <Choice
      label={t.game()}
      values={roomy}
      word={(id) => describe(findOffer(id)!, 'name')}
      bind:value={() => offer.id, pick}
    />
    {#key offer}<TableForm {offer} bind:draft />{/key}
  </form>
  {#snippet footer()}<button class="button" form="another">{t.setTable()}</button>{/snippet}
</Dialog>
