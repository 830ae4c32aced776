<script lang="ts">
  import { ABOUT } from '../../../games';
  import { dealName } from '../../../kit/sides';
  import type { DealComparison } from '../../../wire';
  import { errorOf, inWords, request } from '../../api';
  import type { LiveEvent } from '../live.svelte';
  import SideBySide from './SideBySide.svelte';
  import { t } from './texts';

  /** A duplicate that is over, a deal at a time. */
  const { event }: { event: LiveEvent } = $props();
  const { code, step, rules } = $derived(event.info);
  let deal = $state(1);
  let shown = $state.raw<{ deal: number; comparison: DealComparison }>();
  let failure = $state('');

  // The usta's result, and a table that is struck out, each come as a step.
  $effect(() => {
    const asked = { deal, step };
    request<DealComparison>('GET', `/events/${code}/deals/${deal}`).then(
      (comparison) => asked.deal === deal && ([shown, failure] = [{ deal, comparison }, '']),
      (error) => (failure = errorOf(error)),
    );
  });
</script>

{#if shown}
  <div class="beside">
    <button class="button plain" aria-label={t.previous()} disabled={deal === 1} onclick={() => deal--}>‹</button>
    <h2>{dealName(ABOUT[rules.game], deal)} <span class="note">/ {shown.comparison.deals}</span></h2>
    <button class="button plain" aria-label={t.next()} disabled={deal >= shown.comparison.deals} onclick={() => deal++}>
      ›
    </button>
  </div>
{/if}
{#if failure}
  <p role="alert">{inWords(failure)}</p>
{:else if shown}
  {#key shown.deal}<SideBySide {event} {...shown} />{/key}
{/if}

<style>
  h2 {
    flex: 1;
    text-align: center;
  }
</style>
