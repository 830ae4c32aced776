<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import { settings } from '../../storage/settings.svelte';
  import { inWords } from '../api';
  import Commitment from '../fairness/Commitment.svelte';
  import Language from '../parts/Language.svelte';
  import RulesButton from '../parts/RulesButton.svelte';
  import HouseRules from '../setup/HouseRules.svelte';
  import { t as app } from '../texts';
  import Champions from './Champions.svelte';
  import Deadline from './duplicate/Deadline.svelte';
  import { t as duplicate } from './duplicate/texts';
  import Entries from './Entries.svelte';
  import Heading from './Heading.svelte';
  import type { LiveEvent } from './live.svelte';
  import Log from './Log.svelte';
  import Organising from './Organising.svelte';
  import OwnPart from './OwnPart.svelte';
  import PairingDialog from './PairingDialog.svelte';
  import Rounds from './Rounds.svelte';
  import Sharing from './Sharing.svelte';
  import Standings from './Standings.svelte';
  import { t } from './texts';

  const { event, invitation }: { event: LiveEvent; invitation?: string } = $props();
  const { code, started, over, rules, organiser, commitment } = $derived(event.info);
  const tabs = $derived.by(() => {
    if (!started) return ['entries', 'log'];
    if (!event.duplicate) return ['rounds', 'standings', 'entries', 'log'];
    return over ? ['standings', 'deals', 'rounds', 'log'] : ['rounds', 'entries', 'log'];
  });
  const usual = $derived(over && rules.format !== 'knockout' && tabs.includes('standings') ? 'standings' : tabs[0]);
  let chosen = $state<string>();
  const tab = $derived(chosen && tabs.includes(chosen) ? chosen : usual);
  let opened = $state<number>();
  const pairing = $derived(event.pairing(opened));
  const wait = $derived(
    rules.wait % 60 ? app.seconds({ seconds: rules.wait }) : t.minutes({ minutes: rules.wait / 60 }),
  );
  const open = (id: number) => (opened = id);
</script>

<main class="paper">
  <header>
    <a href={organiser ? '/events' : '/daily'} aria-label={organiser ? app.events() : app.daily()}>
      <Icon name="back" />
    </a>
    <Heading {event} />
  </header>
  <div class="parts">
    <div class="stack own">
      <Champions {event} />
      <OwnPart {event} {invitation} {open} />
      {#if event.info.organises && !started && !over}<Sharing {code} />{/if}
      {#if event.info.organises}<Organising {event} />{/if}
      {#if event.info.organises && organiser && !over}<Deadline {event} />{/if}
    </div>
    <div class="stack board">
      <nav>
        {#each tabs as each (each)}
          <button aria-pressed={each === tab} onclick={() => (chosen = each)}>{t.tab({ tab: each })}</button>
        {/each}
      </nav>
      {#if tab === 'rounds'}
        <Rounds {event} {open} />
      {:else if tab === 'standings'}
        <Standings {event} />
      {:else if tab === 'deals'}
        {#await import('./duplicate/Deals.svelte') then { default: Deals }}
          <Deals {event} />
        {:catch}
          <p role="alert">{inWords('offline')}</p>
        {/await}
      {:else if tab === 'entries'}
        <Entries {event} />
      {:else}
        <Log {event} />
      {/if}
    </div>
    <div class="stack about">
      <p class="note">
        {organiser ? `${t.organisedBy({ name: organiser })}.` : ''}
        {event.duplicate ? duplicate.scoring() : ''}
        {t.chosen({ rounds: rules.rounds ?? 0, series: rules.best_of > 1, third: rules.third_place })}
        {rules.online && !event.alone ? t.waitStated({ wait }) : ''}
      </p>
      {#if commitment}<Commitment {commitment} hint={duplicate.commitmentHint()} />{/if}
      <HouseRules view={rules} terms={{ ...rules, public: false, started: false, counted: false }} />
      <div class="buttons">
        <RulesButton game={rules.game} seats={rules.seats} options={rules.options} />
        <a class="button plain" href="/e/{code}/tv">{t.television()}</a>
        <a class="button plain" href="/e/{code}/print">{t.print()}</a>
        {#if event.info.standings.length}
          <a
            class="button plain"
            href="/api/events/{code}/standings.csv?language={settings.language}"
            download="{event.info.name}.csv"
          >
            {t.spreadsheet()}
          </a>
        {/if}
      </div>
      {#if !event.info.organises || started}<Sharing {code} brief />{/if}
      {#if event.info.organises}<Organising {event} ending />{/if}
    </div>
  </div>
</main>
<footer><Language /></footer>
{#if pairing}{#key opened}<PairingDialog {event} {pairing} onclose={() => (opened = undefined)} />{/key}{/if}

<style>
  main {
    width: min(100% - 16px, 1360px);
    margin: 8px auto;
    overflow: clip;
  }
  header {
    --focus: var(--brass);
    display: flex;
    align-items: center;
    padding: 10px 14px 10px 0;
    border-bottom: 3px solid var(--brass);
    background: var(--felt);
    color: var(--ivory);
  }
  header a {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
  }
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 14px 14px 0;
  }
  .parts > :global(:has(*)) {
    align-content: start;
    margin-bottom: 16px;
  }
  .about {
    gap: 10px;
    padding-top: 12px;
    border-top: 1px solid var(--paper-shade);
  }
  nav {
    display: flex;
    border-bottom: 2px solid var(--paper-shade);
  }
  nav button {
    flex: 1 1 auto;
    min-height: 44px;
    margin-bottom: -2px;
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    font-weight: 700;
  }
  nav [aria-pressed='true'] {
    border-color: var(--tea);
    color: var(--ink);
  }
  footer {
    padding: 4px 0 12px;
    text-align: center;
  }
  @media (min-width: 720px) {
    .parts {
      grid-template: 'own board' auto 'about board' 1fr / clamp(260px, 24%, 320px) minmax(0, 1fr);
      column-gap: 24px;
      padding: 18px 22px 0;
    }
    .own {
      grid-area: own;
    }
    .board {
      grid-area: board;
    }
    .about {
      grid-area: about;
    }
  }
</style>
