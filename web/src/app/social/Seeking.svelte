<script lang="ts">
  import type { Offer } from '../salon.svelte';
  import { playWithBots } from '../setup/opening';
  import { attempt } from '../toast.svelte';
  import { hasWaitedLong } from './searches';
  import { t } from './texts';

  /** What there is to do at a table of "Rakip bul" that has not filled. */
  const { code, offer }: { code: string; offer: Offer } = $props();
  const long = $derived(hasWaitedLong(code));
</script>

<section class="stack">
  <p role="status">{long ? t.stillSeeking() : t.seekingHint()}</p>
  <div class="buttons">
    <a class="button plain" href="/">{t.browse()}</a>
    {#if long}
      <button class="button plain" onclick={() => attempt(() => playWithBots(offer))}>{t.botsMeanwhile()}</button>
    {/if}
  </div>
</section>
