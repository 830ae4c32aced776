<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../kit/Icon.svelte';
  import { t as kit } from '../../kit/texts';
  import { inMinutes, secondsUntil } from '../../kit/ticking.svelte';
  import { offerListed } from '../salon.svelte';
  import { playWithBots } from '../setup/opening';
  import { t as app } from '../texts';
  import { attempt } from '../toast.svelte';
  import type { Alert } from './alerts';
  import { news } from './news.svelte';
  import { hasWaitedLong } from './searches';
  import { t } from './texts';

  const { alert, dismiss, children }: { alert: Alert; dismiss?: () => void; children: Snippet } = $props();
  const { kind, code, game, words, table, ends } = $derived(alert);
  const seconds = $derived(secondsUntil(ends ?? 0));
</script>

<div class={['line', { urgent: ends }]} data-alert={kind}>
  <p><b>{game}:</b> <bdi>{words}</bdi></p>
  {#if ends}<span role="timer" aria-label={kit.secondsLeft({ seconds })}>
      {kind === 'round' ? inMinutes(seconds * 1000) : app.seconds({ seconds: seconds || 1 })}
    </span>{/if}
  {@render children()}
  {#if kind === 'seeking' && !news.table && hasWaitedLong(code)}
    <button class="act wary" onclick={() => attempt(() => playWithBots(offerListed(table!)))}>{app.playBots()}</button>
  {/if}
  {#if kind !== 'lost'}<a class="act wary" href="/t/{code}">{t.goTo({ kind })}</a>{/if}
  {#if dismiss}
    <button class="close wary" aria-label={t.dismiss({ kind })} title={t.dismiss({ kind })} onclick={dismiss}>
      <Icon name="close" />
    </button>
  {/if}
</div>

<style>
  .line {
    --focus: var(--brass);
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 44px;
    padding: 0 max(6px, 50vw - 380px, env(safe-area-inset-right)) 0 max(10px, 50vw - 380px, env(safe-area-inset-left));
    font-size: 14px;
    line-height: 1.15;
  }
  .line:not(:first-child) {
    border-top: 1px solid #fff2;
  }
  .urgent {
    background: var(--tea);
  }
  p {
    flex: 1;
    min-width: 0;
    padding: 3px 0;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--brass);
  }
  .urgent b {
    color: inherit;
  }
  span {
    font-size: 17px;
    font-variant-numeric: tabular-nums;
    font-weight: 750;
  }
  .act {
    display: grid;
    flex: none;
    place-items: center;
    min-height: 34px;
    padding: 0 10px;
    border-radius: 9px;
    background: var(--gilt);
    color: var(--ink);
    font-weight: 750;
    text-decoration: none;
  }
  button.act {
    max-width: 76px;
    line-height: 1;
  }
  .close {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    align-self: stretch;
  }
  @media (min-width: 660px) {
    .line {
      font-size: 16px;
    }
    button.act {
      max-width: none;
    }
  }
  @media (max-height: 500px) {
    .line {
      min-height: 32px;
      font-size: 14px;
    }
    .act {
      min-height: 28px;
    }
  }
</style>
