<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { PlayedMatch, Review } from '../../wire';
  import { errorOf, request } from '../api';
  import { POLL } from '../coach/review.svelte';
  import { attempt } from '../toast.svelte';
  import { t } from './texts';

  /** Has the usta review the latest of the matches that he has not seen, one after another, while it is on show. */
  const { matches, onreviewed }: { matches: PlayedMatch[]; onreviewed: () => Promise<void> } = $props();
  const AT_ONCE = 5;
  /** Those in which the player made no move. */
  let passedOver = $state.raw<string[]>([]);
  let doing = $state<{ at: number; count: number; share: number }>();
  let gone = false;
  onDestroy(() => (gone = true));

  const waiting = $derived(
    matches
      .filter(({ choices }) => choices === null)
      .map(({ code, number }) => `/tables/${code}/review?match=${number}`)
      .filter((path) => !passedOver.includes(path))
      .slice(-AT_ONCE),
  );

  async function review(path: string) {
    while (!gone) {
      const { done, total } = await request<Review>('GET', path);
      doing!.share = done / total;
      if (done === total) return onreviewed();
      await new Promise((wake) => setTimeout(wake, POLL));
    }
  }

  async function reviewAll(paths: string[]) {
    for (const [index, path] of paths.entries()) {
      doing = { at: index + 1, count: paths.length, share: 0 };
      await review(path).catch((failure) => {
        if (errorOf(failure) !== 'not_played') throw failure;
        passedOver = [...passedOver, path];
      });
    }
  }

  async function begin() {
    await attempt(() => reviewAll(waiting.toReversed()));
    doing = undefined;
  }
</script>

{#if doing}
  <p class="note" role="status">{t.reviewing(doing)}</p>
{:else if waiting.length}
  <button class="button plain" onclick={begin}>{t.reviewLatest({ count: waiting.length })}</button>
{/if}
