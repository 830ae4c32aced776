<script lang="ts">
  import type { LiveEvent } from './live.svelte';
  import PairingCard from './PairingCard.svelte';
  import { t } from './texts';
  import { bracketFrom, currentRound, roundName } from './wording';

  interface Props {
    event: LiveEvent;
    open?: (pairing: number) => void;
    /** Finished rounds with more slots than this are left out. */
    tallest?: number;
  }
  const { event, open, tallest = Infinity }: Props = $props();
  const { rounds } = $derived(event.info);
  const current = $derived(currentRound(event.info));
  const columns = $derived.by(() => {
    const first = bracketFrom(event.info);
    const width = rounds[first].length;
    const all = Array.from({ length: Math.log2(width) + 1 }, (_, at) => ({ number: first + at, slots: width >> at }));
    return all.filter(({ number, slots }) => slots <= tallest || number >= current);
  });
  const third = $derived(rounds.at(-1)!.find(({ stage }) => stage === 'third'));

  /** One that is wider than the screen opens at the round that is being played. */
  function atCurrentRound(bracket: HTMLElement) {
    const column = bracket.querySelector<HTMLElement>(`[data-round="${current}"]`);
    if (column) bracket.scrollLeft = column.offsetLeft - 24;
  }
</script>

<div class="bracket" {@attach atCurrentRound}>
  {#each columns as { number, slots } (number)}
    <section data-round={number}>
      <h3>{roundName(event.info, number)}</h3>
      {#each { length: slots }, slot (slot)}
        {const pairing = $derived(rounds[number]?.find((each) => each.slot === slot && each !== third))}
        <div class={['slot', slots > 1 && (slot % 2 ? 'lower' : 'upper')]}>
          {#if pairing}<PairingCard {event} {pairing} {open} />{:else}<span class="undrawn"></span>{/if}
          {#if third && slots === 1}
            <div class="third">
              <h3>{t.thirdPlace()}</h3>
              <PairingCard {event} pairing={third} {open} />
            </div>
          {/if}
        </div>
      {/each}
    </section>
  {/each}
</div>

<style>
  .bracket {
    --line: 1.5px solid #b39f78;
    position: relative;
    display: flex;
    gap: 1.2em;
    overflow-x: auto;
    padding: 0 2px;
  }
  section {
    display: flex;
    flex: 1 0 var(--column, 10.5em);
    flex-direction: column;
    min-width: 0;
    max-width: 22em;
  }
  h3 {
    margin-bottom: 0.3em;
    font-size: 1em;
  }
  .slot {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 3.7em;
  }
  .slot:has(.third) {
    grid-template-rows: 1fr auto 1fr;
    min-height: 15em;
  }
  .slot:has(.third)::before {
    content: '';
  }
  .third {
    padding-top: 0.8em;
  }
  .upper::after,
  .lower::after {
    position: absolute;
    left: 100%;
    width: 0.6em;
    height: 50%;
    border-right: var(--line);
    content: '';
  }
  .upper::after {
    top: 50%;
    border-top: var(--line);
  }
  .lower::after {
    bottom: 50%;
    border-bottom: var(--line);
  }
  section + section .slot {
    margin-left: -0.6em;
    padding-left: 0.6em;
    background: linear-gradient(#b39f78 0 0) left / 0.6em 1.5px no-repeat;
  }
  .undrawn {
    height: 3.2em;
    border: 1px dashed #b39f78;
    border-radius: 0.5em;
  }
</style>
