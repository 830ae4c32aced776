<script lang="ts">
  import Dialog from '../../kit/Dialog.svelte';
  import type { Acquaintance } from '../../wire';
  import { salon } from '../salon.svelte';
  import GamePicker from '../setup/GamePicker.svelte';
  import { openTable } from '../setup/opening';
  import { firstDraft, lastOffer } from '../setup/remembered';
  import { attempt, showSuccess } from '../toast.svelte';
  import Availability from './Availability.svelte';
  import { invite } from './inviting';
  import People from './People.svelte';
  import { t } from './texts';

  const { onclose }: { onclose: () => void } = $props();
  let guest = $state.raw<Acquaintance>();
  let offer = $state.raw(lastOffer());
  let busy = $state(false);

  async function setTable(person: Acquaintance) {
    busy = true;
    await attempt(async () => {
      await invite(await openTable(offer, firstDraft(offer), 'friends'), person);
      showSuccess(t.invitedNow({ name: person.nickname }));
    });
    busy = false;
  }
</script>

{#if guest}
  <Dialog title={t.playWith({ name: guest.nickname })} onclose={() => (guest = undefined)}>
    <GamePicker offers={salon.offers} {offer} pick={(picked) => (offer = picked)} />
    <p class="note">{t.lastRules()}</p>
    {#snippet footer()}
      <button class="button" disabled={busy} onclick={() => setTable(guest!)}>{t.setAndInvite()}</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t.whoIsHere()} {onclose}>
    <People>
      {#snippet action(person)}
        <button class="button small" aria-label="{t.invite()}: {person.nickname}" onclick={() => (guest = person)}>
          {t.invite()}
        </button>
      {/snippet}
    </People>
    {#if salon.visit.me}<hr />
      <Availability />{/if}
  </Dialog>
{/if}
