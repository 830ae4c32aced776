<script lang="ts">
  import { untrack } from 'svelte';
  import type { NewTable } from '../wire';
  import { call } from './api';
  import NicknameField from './NicknameField.svelte';
  import Page from './Page.svelte';
  import { go } from './route.svelte';
  import RulesButton from './RulesButton.svelte';
  import { introduce, salon, type Offer } from './salon.svelte';
  import { draftOf, setupOf } from './setup';
  import TableForm from './TableForm.svelte';
  import { t } from './texts';
  import { attempt } from './toast.svelte';

  const { offer }: { offer: Offer } = $props();
  let draft = $state(untrack(() => draftOf(offer)));
  let nickname = $state(salon.me.nickname ?? '');
  let busy = $state(false);

  async function open(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    await attempt(async () => {
      await introduce(nickname);
      const { code } = await call<NewTable>('POST', '/tables', setupOf(offer, draft));
      if (event.submitter?.id === 'bots') salon.startOnArrival = code;
      go(`/t/${code}`);
    });
    busy = false;
  }
</script>

<Page {offer}>
  <form class="stack" onsubmit={open}>
    <NicknameField bind:value={nickname} />
    <TableForm {offer} bind:draft />
    <RulesButton game={draft.game} seats={draft.seats} options={draft.options} />
    <div class="buttons">
      <button class="button plain" disabled={busy}>{t.invite()}</button>
      <button class="button" id="bots" disabled={busy}>{t.playBots()}</button>
    </div>
  </form>
</Page>

<style>
  .buttons {
    position: sticky;
    bottom: 0;
    margin: 0 -18px -18px;
    padding: 12px 14px;
    border-top: 1px solid var(--paper-shade);
    border-radius: 0 0 14px 14px;
    background: var(--paper);
  }
</style>
