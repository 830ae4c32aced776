<script lang="ts">
  import Confirm from '../parts/Confirm.svelte';
  import { attempt } from '../toast.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  /** The organiser's next step; or with `ending`, the way to cancel it all. */
  const { event, ending }: { event: LiveEvent; ending?: boolean } = $props();
  const { started, over, cancelled, checking_in, can_draw, entries, rules } = $derived(event.info);
  const count = $derived(entries.filter(({ checked_in }) => checked_in).length);
  /** A duplicate with a deadline takes entries until then. */
  const fewest = $derived(event.alone && rules.deadline !== null ? 0 : 2);
  let confirming = $state(false);
  const post = (path: string) => attempt(() => event.ask('POST', path));
  const onclose = () => (confirming = false);
</script>

{#if ending}
  {#if !cancelled}<button class="button plain small" onclick={() => (confirming = true)}>{t.cancel()}</button>{/if}
  {#if confirming}
    <Confirm label={t.cancel()} warning={t.cancelWarning()} action={() => event.ask('DELETE', '')} {onclose} />
  {/if}
{:else if !started && !over}
  <div class="buttons">
    {#if !checking_in && !event.alone && entries.some(({ people }) => people[0])}
      <button class="button plain" onclick={() => post('/check-in')}>{t.openCheckIn()}</button>
    {/if}
    <button class="button" disabled={count < fewest} onclick={() => (confirming = true)}>{t.start()}</button>
  </div>
  {#if confirming}
    <Confirm
      label={t.start()}
      warning={t.startWarning({ count, missing: entries.length - count })}
      action={() => event.ask('POST', '/start')}
      {onclose}
    />
  {/if}
{:else if can_draw && !rules.online}
  <button class="button wary" onclick={() => post('/rounds')}>{t.drawNext()}</button>
{/if}
