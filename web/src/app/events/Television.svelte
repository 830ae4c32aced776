<script lang="ts">
  import { keepAwake } from '../device.svelte';
  import { fullLink } from '../parts/links';
  import Bracket from './Bracket.svelte';
  import Champions from './Champions.svelte';
  import Heading from './Heading.svelte';
  import type { LiveEvent } from './live.svelte';
  import PairingCard from './PairingCard.svelte';
  import QrCode from './QrCode.svelte';
  import Standings from './Standings.svelte';
  import { t as app } from '../texts';
  import { t } from './texts';
  import { bracketFrom, byesLast, currentRound } from './wording';

  const { event }: { event: LiveEvent } = $props();
  const { code, started, rounds, entries } = $derived(event.info);
  const PAGE_TURN = 8000;
  const TALLEST = 8;
  const current = $derived(rounds[currentRound(event.info)] ?? []);
  const knockout = $derived(current.some(({ stage }) => stage !== 'points'));
  const ranked = $derived(!knockout && event.info.standings.length > 0);

  $effect(keepAwake);

  /** Nobody scrolls a television, so what does not fit is shown a page at a time. */
  function turnsPages(panel: HTMLElement) {
    const timer = setInterval(() => {
      const atEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 2;
      panel.scrollTo({ top: atEnd ? 0 : panel.scrollTop + 0.85 * panel.clientHeight, behavior: 'smooth' });
    }, PAGE_TURN);
    return () => clearInterval(timer);
  }
</script>

<main>
  <header>
    <a href="/e/{code}" title={app.backToEvent()}><Heading {event} /></a>
    <Champions {event} />
    {#if started}<p>{t.scanToEnter({ started })}</p>
      <QrCode {code} size="4.4em" />{/if}
  </header>
  {#if !started}
    <section class="paper invitation">
      <h2>{t.scanToEnter({ started })}</h2>
      <QrCode {code} size="min(52dvh, 36vw)" />
      <p>{fullLink(`/e/${code}`)}</p>
    </section>
    <section class="paper names" {@attach turnsPages}>
      {#each entries as { id, checked_in } (id)}<bdi class={['clipped', { away: !checked_in }]}>
          {event.nameOf(id)}
        </bdi>{/each}
    </section>
  {:else if bracketFrom(event.info) < rounds.length && current.length <= TALLEST}
    <section class="paper whole" {@attach turnsPages}><Bracket {event} tallest={TALLEST} /></section>
  {:else}
    <section class={['paper tables', { whole: !ranked, few: current.length <= 10 }]} {@attach turnsPages}>
      {#each byesLast(current) as pairing (pairing.id)}<PairingCard {event} {pairing} labelled />{/each}
    </section>
    {#if ranked}<section class="paper" {@attach turnsPages}><Standings {event} /></section>{/if}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 0.7em;
    padding: 0.7em 1em 1em;
    background: var(--felt);
    font-size: min(2.3dvh, 1.6vw);
  }
  header,
  .whole {
    grid-column: 1 / -1;
  }
  header {
    display: flex;
    align-items: center;
    gap: 1em;
    color: var(--ivory);
  }
  a {
    flex: 1;
    font-size: 1.3em;
    text-decoration: none;
  }
  section {
    overflow: hidden;
    padding: 0.8em 1em;
  }
  .whole {
    display: grid;
    grid-auto-rows: minmax(max-content, 1fr);
  }
  .invitation {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.6em;
    font-size: 1.3em;
  }
  .names,
  .tables {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em 0.8em;
  }
  .few {
    grid-template-columns: minmax(0, 1fr);
  }
  .whole.tables {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    font-size: 1.15em;
  }
  .names {
    font-size: 1.2em;
    font-weight: 700;
  }
  .away {
    opacity: 0.45;
  }
</style>
