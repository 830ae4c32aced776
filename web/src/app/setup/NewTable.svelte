<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../kit/Choice.svelte';
  import NicknameField from '../parts/NicknameField.svelte';
  import Page from '../parts/Page.svelte';
  import RulesButton from '../parts/RulesButton.svelte';
  import { describe, findOffer, salon, type Offer } from '../salon.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import { redraft } from './draft';
  import { openTable, type Company } from './opening';
  import { firstDraft, lastVariantOf, rememberDraft } from './remembered';
  import SavedRules from './SavedRules.svelte';
  import { seek } from './seeking';
  import TableForm from './TableForm.svelte';
  import { t } from './texts';

  const { offer: addressed }: { offer: Offer } = $props();
  let offer = $derived(lastVariantOf(addressed));
  let draft = $state(untrack(() => firstDraft(offer)));
  let nickname = $state(salon.visit.me?.nickname ?? '');
  const variants = $derived(salon.offers.filter((other) => other.game.id === offer.game.id && other.preset));
  let anyRules = $state(true);
  let busy = $state(false);

  function pick(id: string) {
    offer = findOffer(id)!;
    const { seats, options } = firstDraft(offer);
    draft = { ...redraft(draft, offer), seats, options };
  }

  async function open(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    const company = (event.submitter as HTMLButtonElement).value as Company | 'strangers';
    const asked = [offer, draft] as const;
    const opening = () =>
      company === 'strangers' ? seek(...asked, anyRules, nickname) : openTable(...asked, company, nickname);
    if (await attempt(opening)) rememberDraft(...asked);
    busy = false;
  }
</script>

<Page {offer}>
  <div class="buttons">
    <RulesButton game={draft.game} seats={draft.seats} options={draft.options} />
    <a class="button plain" href="/top/{offer.game.id}">{app.leaderboard()}</a>
  </div>
  <form class="stack" id="new" onsubmit={open}>
    <NicknameField bind:value={nickname} fallback={salon.visit.me?.nickname ?? t.guestIfEmpty()} />
    {#if variants.length}
      <Choice
        label={t.variant()}
        hint={offer.preset && describe(offer, 'blurb')}
        values={[offer.game.id, ...variants.map(({ id }) => id)]}
        word={(id) => (id === offer.game.id ? t.plainGame() : describe(findOffer(id)!, 'name'))}
        bind:value={() => offer.id, pick}
      />
    {/if}
    <SavedRules {offer} {nickname} bind:draft />
    {#key draft}
      <TableForm {offer} bind:draft>
        <Choice
          label={t.whenSeeking()}
          values={[true, false]}
          word={(any) => t.sought({ any })}
          bind:value={anyRules}
        />
      </TableForm>
    {/key}
  </form>
  {#snippet footer()}
    <button class="button" form="new" value="friends" disabled={busy}>{t.invite()}</button>
    <button class="button plain" form="new" value="strangers" title={t.quickSeatHint()} disabled={busy}>
      {t.quickSeat()}
    </button>
    <button class="button plain" form="new" value="bots" disabled={busy}>{app.playBots()}</button>
  {/snippet}
</Page>

<style>
  button {
    flex: 1 1 0;
    padding: 0 6px;
  }
</style>
