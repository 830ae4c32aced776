<script lang="ts">
  import { dealName } from '../../kit/sides';
  import { inWords } from '../api';
  import type { LiveSheet } from './live.svelte';
  import { t } from './texts';
  import { aboutOf, summaryOf } from './wording';

  /** What is written and not in the sums: deals that a correction has set aside, and changes that are not yet sent. */
  const { sheet }: { sheet: LiveSheet } = $props();
  const { info, outbox } = $derived(sheet);
  const counted = $derived(info.sheet.rows.length);
</script>

{#snippet line(number: number, said: string, why: string, wrong: boolean, mend?: () => void)}
  <li>
    <div>
      <b>{dealName(aboutOf(info.game), number)}:</b>
      <span class={{ wrong }}>{why}</span>
      <p class="note">{said}</p>
    </div>
    {#if mend}<button class="button plain small" onclick={mend}>{t.correct()}</button>{/if}
  </li>
{/snippet}

<ul class="rows">
  {#each info.deals.slice(counted) as { ticket, answers }, at (ticket)}
    {const number = $derived(counted + at + 1)}
    {const why = $derived(at && !info.winners ? t.waitsForEarlier() : inWords(info.fault!))}
    {const mend = $derived(info.key ? () => sheet.correct(number) : undefined)}
    {@render line(number, summaryOf(info, answers), `${t.notCounted()} ${why}`, true, mend)}
  {/each}
  {#each outbox as change (change.ticket)}
    {const { number, answers, refusal, rubsOut } = $derived(change)}
    {const said = $derived(rubsOut ? t.rubOut() : summaryOf(info, answers))}
    {const mend = $derived(refusal ? () => sheet.edit(change) : undefined)}
    {@render line(number, said, refusal ? inWords(refusal) : t.waiting(), Boolean(refusal), mend)}
  {/each}
</ul>

<style>
  .wrong {
    color: var(--tea);
  }
</style>
