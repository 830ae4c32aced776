<script lang="ts">
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { settings } from '../kit/settings.svelte';
  import Switch from '../kit/Switch.svelte';
  import HouseRules from './HouseRules.svelte';
  import type { LiveTable } from './live.svelte';
  import RulesButton from './RulesButton.svelte';
  import { t } from './texts';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { view } = $derived(table);
  const LANGUAGES = { tr: 'Türkçe', en: 'English' };
</script>

<Dialog title={t.menu()} {onclose}>
  <HouseRules {table} />
  <RulesButton game={view.game} seats={view.seats} options={view.options} />
  <Switch label={t.sound()} bind:on={settings.sound} />
  {#if table.game.Settings}
    <table.game.Settings />
  {:else}
    <Switch label={t.fourColours()} bind:on={settings.fourColours} />
  {/if}
  <Choice
    label={t.language()}
    values={['tr', 'en'] as const}
    word={(id) => LANGUAGES[id]}
    bind:value={settings.language}
  />
  <a class="button plain" href="/">{t.leave()}</a>
  {#if table.seat !== null}<p class="note">{t.seatKept()}</p>{/if}
</Dialog>
