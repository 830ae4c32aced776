<script lang="ts">
  import type { PairingInfo, Preview } from '../../../wire';
  import { t as app } from '../../texts';
  import { attempt } from '../../toast.svelte';
  import Changes from '../Changes.svelte';
  import type { LiveEvent } from '../live.svelte';
  import { t as events } from '../texts';
  import { t } from './texts';

  /** The organiser's one correction of a duplicate: a table is struck out, or counted again. */
  const { event, pairing, ondone }: { event: LiveEvent; pairing: PairingInfo; ondone: () => void } = $props();
  const struck = $derived(pairing.decision === 'forfeit');
  const result = $derived(struck ? { scores: pairing.matches[0].scores } : undefined);
  const path = $derived(`/pairings/${pairing.id}`);
  let preview = $state.raw<Preview>();

  const propose = () => attempt(async () => (preview = await event.ask('POST', `${path}/preview`, result)));
  const save = () => attempt(() => event.ask(result ? 'PUT' : 'DELETE', `${path}/result`, result).then(ondone));
</script>

{#if preview}
  <Changes {event} {preview} />
  <div class="buttons">
    <button class="button plain" onclick={() => (preview = undefined)}>{app.cancel()}</button>
    <button class="button wary" onclick={save}>{events.correct()}</button>
  </div>
{:else}
  <button class="button plain" onclick={propose}>{t.strike({ struck })}</button>
{/if}
