<script lang="ts">
  import Confirm from '../../parts/Confirm.svelte';
  import { serverTime } from '../../salon.svelte';
  import { attempt } from '../../toast.svelte';
  import type { LiveEvent } from '../live.svelte';
  import { t } from './texts';

  /** The organiser's hold on a duplicate's end. */
  const { event }: { event: LiveEvent } = $props();
  const { started, closes_at } = $derived(event.info);
  const DAY = 24 * 3600;
  let confirming = $state(false);
  const moveTo = (time: number) => event.ask('PUT', '/deadline', { time });
  const extend = (from: number) => attempt(() => moveTo(Math.max(from, serverTime()) + DAY));
</script>

{#if closes_at !== null}
  <div class="buttons">
    <button class="button plain" onclick={() => extend(closes_at)}>{t.extend()}</button>
    {#if started}<button class="button plain" onclick={() => (confirming = true)}>{t.endNow()}</button>{/if}
  </div>
{/if}
{#if confirming}
  <Confirm label={t.endNow()} warning={t.endWarning()} action={() => moveTo(0)} onclose={() => (confirming = false)} />
{/if}
