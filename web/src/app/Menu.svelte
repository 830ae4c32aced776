<script lang="ts">
  import Choice from '../kit/Choice.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { settings } from '../kit/settings.svelte';
  import Switch from '../kit/Switch.svelte';
  import Commitment from './fairness/Commitment.svelte';
  import HouseRules from './HouseRules.svelte';
  import type { LiveTable } from './live.svelte';
  import { go } from './route.svelte';
  import RulesButton from './RulesButton.svelte';
  import { t } from './texts';
  import { attempt } from './toast.svelte';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { view } = $derived(table);
  const { clock, counted } = $derived(table.shown.table);
  const playing = $derived(table.seat !== null && !table.shown.over);
  let quitting = $state(false);
  const LANGUAGES = { tr: 'Türkçe', en: 'English' };

  function setTips(on: boolean) {
    [settings.tips, settings.explained] = [on, []];
  }
</script>

<Dialog title={t.menu()} {onclose}>
  <HouseRules {view} terms={table.shown.table} />
  <RulesButton game={view.game} seats={view.seats} options={view.options} />
  {#if playing && clock}
    <button
      class="button plain"
      onclick={() => attempt(() => table.ask('POST', '/break', { wanted: true }).then(onclose))}
    >
      {t.teaBreak()}
    </button>
  {/if}
  <Switch label={t.sound()} bind:on={settings.sound} />
  {#if 'vibrate' in navigator}<Switch label={t.vibration()} bind:on={settings.vibration} />{/if}
  <Switch label={t.tips()} hint={t.tipsHint()} bind:on={() => settings.tips, setTips} />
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
  {#if playing}
    {#if !clock}<p class="note">{t.seatKept()}</p>{/if}
    <button class="button plain" onclick={() => (quitting = true)}>{t.quit()}</button>
  {/if}
  <Commitment {table} />
</Dialog>
{#if quitting}
  <Dialog title={t.quit()} onclose={() => (quitting = false)}>
    <p>{t.quitHint({ counted })}</p>
    {#snippet footer()}
      <button class="button plain" onclick={() => attempt(() => table.ask('POST', '/leave').then(() => go('/')))}>
        {t.quit()}
      </button>
      <button class="button" onclick={() => (quitting = false)}>{t.cancel()}</button>
    {/snippet}
  </Dialog>
{/if}
