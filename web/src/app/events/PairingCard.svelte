<script lang="ts">
  import { signed, when } from '../../i18n';
  import type { PairingInfo } from '../../wire';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';
  import { outcomeOf } from './wording';

  interface Props {
    event: LiveEvent;
    pairing: PairingInfo;
    /** Without it the card is only to be looked at. */
    open?: (pairing: number) => void;
    /** Whether there is room for a line that says where and when it is played. */
    labelled?: boolean;
  }
  const { event, pairing, open, labelled }: Props = $props();
  const { id, entries, scores, places, absent, decision, stage, real, table, waiting, time } = $derived(pairing);
  const bye = $derived(decision === 'bye');
  const cut = $derived(stage === 'knockout' ? Math.ceil(entries.length / 2) : 1);
  const where = $derived(
    (real && !places) || event.info.rules.teams ? t.tableNumber({ number: event.tableNumbers.get(id)! }) : '',
  );
  const label = $derived(
    labelled
      ? [stage === 'third' && t.thirdPlace(), where, time && when(time, 'short')].filter(Boolean).join(' · ')
      : '',
  );
  const ahead = (side: number) =>
    !bye && !event.duplicate && places && places[side] <= cut && !absent.includes(entries[side]);
</script>

<button
  class={['card', { bye, own: entries.includes(event.info.entry ?? 0) }]}
  disabled={!open || bye}
  data-pairing={id}
  onclick={() => open?.(id)}
>
  {#if label}<span class="small">{label}</span>{/if}
  {#each entries as entry, side (entry)}
    <span class={['side', { ahead: ahead(side), behind: places && !bye && !event.duplicate && !ahead(side) }]}>
      <bdi class="clipped">{event.nameOf(entry)}</bdi>
      {#if bye}
        <span class="small">{t.bye()}</span>
      {:else if waiting && !side}
        <span class="small">{t.awaited({ came: false })}</span>
      {:else if table && !side}
        <span class="live">{t.live()}</span>
      {:else if where && !labelled && !side}
        <span class="small">{where}</span>
      {:else}
        {const outcome = $derived(outcomeOf(pairing, side, event.info.rules))}
        <span class={{ small: outcome }}>{outcome || (scores && signed(scores[side]))}</span>
      {/if}
    </span>
  {/each}
</button>

<style>
  .card {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: 100%;
    padding: 0.2em 0.55em;
    border: 1px solid #cdb98f;
    border-radius: 0.5em;
    background: var(--ivory);
    break-inside: avoid;
    color: var(--ink);
    text-align: left;
  }
  .own {
    border-color: var(--baize);
    box-shadow: 0 0 0 1.5px var(--baize);
  }
  .bye {
    border-style: dashed;
    background: var(--paper);
  }
  .side {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5em;
    font-variant-numeric: tabular-nums;
  }
  .ahead {
    font-weight: 800;
  }
  .behind,
  .small {
    color: var(--ink-soft);
  }
  .small,
  .live {
    font-size: 0.8em;
    white-space: nowrap;
  }
  .live {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--tea);
    color: var(--ivory);
    font-weight: 700;
  }
</style>
