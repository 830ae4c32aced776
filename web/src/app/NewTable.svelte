<script lang="ts">
  import { untrack } from 'svelte';
  import NicknameField from './NicknameField.svelte';
  import { openTable, type Company } from './opening';
  import Page from './Page.svelte';
  import RulesButton from './RulesButton.svelte';
  import { describe, onFrontPage, salon, type Offer } from './salon.svelte';
  import { draftOf } from './setup';
  import TableForm from './TableForm.svelte';
  import { t } from './texts';
  import { attempt } from './toast.svelte';

  const { offer }: { offer: Offer } = $props();
  let draft = $state(untrack(() => draftOf(offer)));
  let nickname = $state(salon.visit.me?.nickname ?? '');
  const variants = $derived(
    salon.offers.filter((other) => other.game.id === offer.game.id && other.id !== offer.id && !onFrontPage(other)),
  );
  let busy = $state(false);

  async function open(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    const company = (event.submitter as HTMLButtonElement).value as Company;
    await attempt(() => openTable(offer, draft, company, nickname));
    busy = false;
  }
</script>

<Page {offer}>
  <form class="stack" onsubmit={open}>
    <NicknameField bind:value={nickname} fallback={salon.visit.me?.nickname ?? t.guestIfEmpty()} />
    {#if variants.length}
      <nav class="buttons" aria-label={t.variants()}>
        {#each variants as variant (variant.id)}<a class="button plain small" href="/new/{variant.id}">
            {describe(variant, 'name')}
          </a>{/each}
      </nav>
    {/if}
    <TableForm {offer} bind:draft />
    <div class="buttons">
      <RulesButton game={draft.game} seats={draft.seats} options={draft.options} />
      <a class="button plain" href="/top/{offer.game.id}">{t.leaderboard()}</a>
    </div>
    <div class="buttons ways">
      <button class="button plain" value="friends" disabled={busy}>{t.invite()}</button>
      <button class="button plain" value="strangers" title={t.quickSeatHint()} disabled={busy}>{t.quickSeat()}</button>
      <button class="button" value="bots" disabled={busy}>{t.playBots()}</button>
    </div>
  </form>
</Page>

<style>
  .ways .button {
    flex: 1 1 0;
    padding: 0 6px;
  }
  .ways {
    position: sticky;
    bottom: 0;
    margin: 0 -18px -18px;
    padding: 12px 14px;
    border-top: 1px solid var(--paper-shade);
    border-radius: 0 0 14px 14px;
    background: var(--paper);
  }
</style>
