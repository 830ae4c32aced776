<script lang="ts">
  import { fullLink } from '../parts/links';
  import Champions from './Champions.svelte';
  import Heading from './Heading.svelte';
  import type { LiveEvent } from './live.svelte';
  import QrCode from './QrCode.svelte';
  import Rounds from './Rounds.svelte';
  import Standings from './Standings.svelte';
  import { t as app } from '../texts';
  import { t } from './texts';

  /** Before the start it is a poster for the wall. */
  const { event }: { event: LiveEvent } = $props();
  const { code, started, over, rules, standings } = $derived(event.info);
</script>

<main class="paper stack printout">
  <nav class="buttons">
    <a class="button plain" href="/e/{code}">{app.backToEvent()}</a>
    <button class="button" onclick={() => print()}>{t.print()}</button>
  </nav>
  <header class="beside">
    <Heading {event} />
    {#if started}<QrCode {code} size="72px" />{/if}
  </header>
  {#if started}
    <Champions {event} />
    {#if rules.format !== 'knockout' && standings.length}<Standings {event} />{/if}
    <Rounds {event} whole />
  {:else if !over}
    <div class="poster">
      <h2>{t.scanToEnter({ started })}</h2>
      <QrCode {code} size="min(80vw, 12cm)" />
      <p>{fullLink(`/e/${code}`)}</p>
    </div>
  {/if}
</main>

<style>
  main {
    --column: 0;
    --ivory: white;
    --paper: white;
    width: min(100% - 16px, 21cm);
    margin: 8px auto;
    padding: 16px;
    font-size: 12px;
  }
  header {
    font-size: 16px;
  }
  .poster {
    display: grid;
    justify-items: center;
    gap: 1em;
    padding: 2em 0;
    font-size: 22px;
    overflow-wrap: anywhere;
  }
  @media print {
    :global(body:has(.printout)) {
      background: none;
    }
    :global(body:has(.printout) aside),
    nav {
      display: none;
    }
    main {
      width: auto;
      margin: 0;
      padding: 0;
      box-shadow: none;
    }
  }
</style>
