<script lang="ts">
  import { ABOUT } from '../../games';
  import { LANGUAGES } from '../../i18n';
  import Choice from '../../kit/Choice.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { settings } from '../../storage/settings.svelte';
  import Switch from '../../kit/Switch.svelte';
  import Commitment from '../fairness/Commitment.svelte';
  import Confirm from '../parts/Confirm.svelte';
  import RulesButton from '../parts/RulesButton.svelte';
  import { go } from '../route.svelte';
  import RetryLinks from '../practice/RetryLinks.svelte';
  import HouseRules from '../setup/HouseRules.svelte';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  const { table, onclose }: { table: LiveTable; onclose: () => void } = $props();
  const { view } = $derived(table);
  const { clock, bound, breaks_left, sealed } = $derived(table.latest);
  const playing = $derived(table.seat !== null && !table.shown.over);
  let quitting = $state(false);

  const askBreak = () => attempt(() => table.ask('POST', '/break', { wanted: true }).then(onclose));
  const quit = () => table.ask('POST', '/leave').then(() => go('/'));

  function setTips(on: boolean) {
    [settings.tips, settings.explained] = [on, []];
  }
</script>

<Dialog title={t.menu()} {onclose} wide>
  <div class="halves">
    <div class="stack">
      <HouseRules {view} terms={table.shown.table} />
      <div class="buttons">
        <RulesButton game={view.game} seats={view.seats} options={view.options} />
        {#if playing && clock}<button class="button plain" disabled={!breaks_left} onclick={askBreak}>
            {t.teaBreak()}
          </button>{/if}
      </div>
      <div class="buttons">
        <a class="button plain" href="/">{app.home()}</a>
        {#if playing}<button class="button plain" onclick={() => (quitting = true)}>{t.quit()}</button>{/if}
      </div>
      {#if playing}<p class="note">{t.seatKept({ clocked: clock !== null })}</p>{/if}
      {#if table.shown.table.retry}<div class="buttons"><RetryLinks {table} /></div>{:else}<Commitment {table} />{/if}
    </div>
    <div class="stack">
      <Switch label={t.sound()} bind:on={settings.sound} />
      {#if 'vibrate' in navigator}<Switch label={t.vibration()} bind:on={settings.vibration} />{/if}
      <Switch label={t.tips()} hint={t.tipsHint()} bind:on={() => settings.tips, setTips} />
      {#if !ABOUT[view.game].cardless}<Switch label={t.fourColours()} bind:on={settings.fourColours} />{/if}
      {#if table.game.Settings}<table.game.Settings />{/if}
      <Choice
        label={t.language()}
        values={['tr', 'en'] as const}
        word={(id) => LANGUAGES[id]}
        bind:value={settings.language}
      />
    </div>
  </div>
</Dialog>
{#if quitting}
  <Confirm
    label={t.quit()}
    warning={sealed ? t.quitSealed() : t.quitHint({ bound: bound.includes(table.seat ?? -1) })}
    action={quit}
    onclose={() => (quitting = false)}
  />
{/if}
