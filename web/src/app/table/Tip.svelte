<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import { settings } from '../../storage/settings.svelte';
  import type { LiveTable } from './live.svelte';
  import { t } from './texts';

  /** A line of help all through a player's first deal of each game. */
  const { table }: { table: LiveTable } = $props();
  const { game, deals, phase = '' } = $derived(table.view as LiveTable['view'] & { phase?: string });
  const due = $derived(settings.tips && table.seat !== null && !table.shown.over && !settings.explained.includes(game));
  let dealsAtFirst: number | undefined;

  const dismiss = () => settings.explained.push(game);
  $effect(() => {
    if (!due) dealsAtFirst = undefined;
    else if (deals > (dealsAtFirst ??= deals)) dismiss();
  });
</script>

{#if due}
  <div class="paper" role="note" aria-label={t.tip()}>
    <p aria-live="polite">{table.game.tips[game]!({ phase: table.game.tipFor?.(table) ?? phase })}</p>
    <button aria-label={t.hideTip()} onclick={dismiss}><Icon name="close" /></button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    border-radius: 0;
  }
  p {
    flex: 1;
    padding: 2px 0 2px 10px;
    font-size: 13px;
    line-height: 1.2;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 38px;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    button {
      width: 44px;
      height: 26px;
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    div {
      padding: 0 24px;
    }
    p {
      font-size: 17px;
      text-align: center;
    }
  }
</style>
