<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Bracket from './Bracket.svelte';
  import type { LiveEvent } from './live.svelte';
  import PairingCard from './PairingCard.svelte';
  import { t } from './texts';
  import { bracketFrom, byesLast, currentRound, roundName } from './wording';

  interface Props {
    event: LiveEvent;
    open?: (pairing: number) => void;
    /** Every round is unfolded, as on paper. */
    whole?: boolean;
  }
  const { event, open, whole }: Props = $props();
  const { rounds, rules } = $derived(event.info);
  /** A phone would show little of a bracket but its empty middle. */
  const wide = new MediaQuery('(min-width: 900px)');
  const listed = $derived([...rounds.keys()].slice(0, whole || wide.current ? bracketFrom(event.info) : undefined));
  const current = $derived(currentRound(event.info));
  const unfolded = $state<Record<number, boolean>>({});
</script>

{#if !rounds[0].length}<p class="note">{t.nobodyYet()}</p>{/if}
{#if listed.length < rounds.length}<Bracket {event} {open} />{/if}
{#each whole || rules.own_times ? listed : listed.toReversed() as number (number)}
  {const shown = $derived(unfolded[number] ?? (whole || number === current))}
  <details open={shown}>
    <summary hidden={event.duplicate} onclick={(click) => (click.preventDefault(), (unfolded[number] = !shown))}>
      {roundName(event.info, number)}
    </summary>
    <div>
      {#each shown ? byesLast(rounds[number]) : [] as pairing (pairing.id)}<PairingCard
          {event}
          {pairing}
          {open}
          labelled
        />{/each}
    </div>
  </details>
{/each}

<style>
  summary {
    padding: 0.3em 0;
    break-after: avoid;
    cursor: pointer;
    font: 600 1.1em var(--serif);
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14em, 1fr));
    gap: 0.5em;
    margin-top: 0.3em;
  }
</style>
