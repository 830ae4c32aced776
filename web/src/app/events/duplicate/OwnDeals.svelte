<script lang="ts">
  import type { OwnDeal } from '../../../wire';
  import Copyable from '../../parts/Copyable.svelte';
  import { fullLink } from '../../parts/links';
  import { awaitsUsta, leadWords, squares, tally, verdictOf } from './results';
  import { t } from './texts';

  interface Props {
    deals: OwnDeal[];
    /** What the shared line begins with, what it boasts of, and where it leads. */
    title: string;
    boast?: string;
    path: string;
  }
  /** A lone entrant's lead on each deal, over the usta's with the same cards, and a line of it to share. */
  const { deals, title, boast, path }: Props = $props();
  const text = $derived([title, squares(deals), tally(deals), boast, fullLink(path)].filter(Boolean).join(' · '));
  const SIGNS = ['▼', '=', '▲'];
</script>

{#if deals.length}
  <ol>
    <li class="note"><span>{t.you()}</span><span>{t.usta()}</span></li>
    {#each deals as deal, at (at)}
      {const verdict = $derived(verdictOf(deal))}
      <li data-verdict={verdict}>
        <b>{leadWords(deal.lead)} <small aria-hidden="true">{SIGNS[(verdict ?? NaN) + 1]}</small></b>
        <span>{deal.usta !== null ? leadWords(deal.usta) : awaitsUsta(deals) ? '…' : '–'}</span>
      </li>
    {/each}
  </ol>
  <p class="note" role="status">{awaitsUsta(deals) ? t.ustaIsPlaying() : tally(deals)}</p>
{/if}
{#if deals.length && !awaitsUsta(deals)}
  {#if 'share' in navigator}
    <button class="button plain" onclick={() => navigator.share({ text }).catch(() => {})}>{t.share()}</button>
  {:else}
    <Copyable label={t.result()} value={text} />
  {/if}
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin: 0;
    padding: 0;
    font-variant-numeric: tabular-nums;
  }
  li {
    display: grid;
    padding: 2px 6px;
    border-radius: 8px;
    font-size: 14px;
    white-space: nowrap;
  }
  li + li {
    min-width: 48px;
    background: var(--paper-shade);
    text-align: center;
  }
  li + [data-verdict='1'] {
    background: var(--baize);
    color: var(--ivory);
  }
  li + [data-verdict='0'] {
    background: var(--gilt);
  }
  li + [data-verdict='-1'] {
    background: var(--tea);
    color: var(--ivory);
  }
</style>
