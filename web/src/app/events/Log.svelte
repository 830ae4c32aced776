<script lang="ts">
  import { signed, when } from '../../i18n';
  import type { LogLine } from '../../wire';
  import { request } from '../api';
  import { attempt } from '../toast.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';

  const { event }: { event: LiveEvent } = $props();
  const { code, step } = $derived(event.info);
  let lines = $state.raw<LogLine[]>([]);
  const written = (scores: number[]) => scores.map((score) => signed(score)).join('\u00a0–\u00a0');

  /** A page replaces the lines of the steps that it covers, and any that it would leave a gap above. */
  async function fetchPage(before: number) {
    const page = await request<LogLine[]>('GET', `/events/${code}/log?before=${before}`);
    const oldest = page.at(-1)?.step ?? before;
    const joins = lines.some((line) => line.step >= oldest);
    const older = joins ? lines.filter((line) => line.step < oldest) : [];
    lines = [...lines.filter((line) => line.step >= before), ...page, ...older];
  }

  $effect(() => void fetchPage(step + 1).catch(() => {}));

  function about({ date, by, decision, before, time }: LogLine): string {
    const changes = [
      decision && t.decision({ decision }),
      before && t.was({ scores: written(before) }),
      time && `→ ${when(time, 'short')}`,
    ];
    return [when(date, 'short'), by, ...changes].filter(Boolean).join(' · ');
  }
</script>

<ul class="rows">
  {#each lines as line, index (index)}
    {const names = $derived(line.names.join(line.kind === 'substituted' ? ' → ' : ' – '))}
    <li>
      <div>
        {t.logged({ kind: line.kind, names, round: line.round ?? 0 })}
        {#if line.scores}<b>{written(line.scores)}</b>{/if}
        <p class="note">{about(line)}</p>
      </div>
    </li>
  {/each}
</ul>
{#if lines.at(-1)?.step}
  <button class="button plain" onclick={() => attempt(() => fetchPage(lines.at(-1)!.step))}>{t.older()}</button>
{/if}

<style>
  b {
    white-space: nowrap;
  }
</style>
