<script lang="ts">
  import { levels } from '../../kit/texts';
  import type { TableInfo, View } from '../../wire';
  import { offerOf } from '../salon.svelte';
  import { t as app } from '../texts';
  import { optionsFor, optionWords } from './draft';
  import { t } from './texts';

  interface Props {
    view: Pick<View, 'game' | 'seats' | 'options'>;
    terms: Pick<TableInfo, 'help' | 'clock' | 'pace' | 'public' | 'started' | 'counted' | 'counts'> &
      Partial<Pick<TableInfo, 'partner_bot'>>;
  }
  const { view, terms }: Props = $props();
  const offer = $derived(offerOf(view));
</script>

<ul aria-label={t.houseRules()}>
  {#if offer.game.seats.length > 1}<li><b>{app.players({ seats: view.seats })}</b></li>{/if}
  {#each optionsFor(offer, view) as option (option.name)}
    {const { lead, word } = $derived(optionWords(view.game, option))}
    <li>{lead} <b>{word(view.options[option.name])}</b></li>
  {/each}
  {#if terms.partner_bot}<li>{t.partnerLevel()}: <b>{levels[terms.partner_bot]()}</b></li>{/if}
  <li>{t.help()}: <b>{terms.help ? app.yes() : app.no()}</b></li>
  <li>{app.clock()}: <b>{terms.clock ? app.seconds({ seconds: terms.clock }) : t.none()}</b></li>
  {#if terms.pace === 'instant'}<li><b>{t.quick()}</b></li>{/if}
  {#if terms.public}<li><b>{t.public()}</b></li>{/if}
  {#if terms.started ? terms.counted : terms.counts}<li><b>{t.counted()}</b></li>{/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    margin: 0;
    padding: 0;
    font-size: 14px;
    list-style: none;
  }
  li {
    padding: 3px 9px;
    border-radius: 7px;
    background: var(--paper-shade);
  }
</style>
