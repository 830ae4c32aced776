<script lang="ts">
  import Icon from '../../kit/Icon.svelte';
  import { inWords } from '../api';
  import type { LiveTable } from '../table/live.svelte';
  import Moves from './Moves.svelte';
  import { t } from './texts';

  /** The usta's answer, along the top of the screen. `height` is how far down it reaches. */
  let { table, height = $bindable() }: { table: LiveTable; height: number } = $props();
  const { usta } = $derived(table);
  /** The answer whose reason is open. That lies over the table and moves nothing, so it waits to be asked for. */
  let opened = $state.raw<unknown>();
  const isOpen = $derived(usta.why !== null && opened === usta.why);
</script>

<div class="top" role="status" bind:offsetHeight={height}>
  {#if usta.shown}
    <div class="paper">
      <span class="face"><Icon name="usta" /><span class="spoken">{t.usta()}:</span></span>
      <div class={['words', { waiting: usta.waiting }]} data-hint={usta.moves.join(', ')}>
        {#if usta.waiting}
          {usta.waiting === 'slow' ? t.warmingUp() : t.thinking()}
        {:else}
          <Moves game={table.game} moves={usta.moves} />
        {/if}
      </div>
      {#if usta.why && !usta.waiting}
        <button class="ask" aria-expanded={isOpen} onclick={() => (opened = isOpen ? null : usta.why)}>
          {t.why()}
        </button>
      {/if}
      <button aria-label={t.hide()} onclick={() => usta.dismiss()}><Icon name="close" /></button>
    </div>
    {#if usta.why && isOpen}<div class="paper reason">
        {#await import('./Why.svelte')}{t.thinking()}{:then { default: Why }}<Why
            game={table.game}
            why={usta.why}
          />{:catch}{inWords('offline')}{/await}
      </div>{/if}
  {/if}
</div>

<style>
  .top {
    position: absolute;
    z-index: 200;
    inset: 0 0 auto;
    pointer-events: none;
  }
  .paper {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding-left: 8px;
    border-radius: 0 0 12px 12px;
    pointer-events: auto;
  }
  .face {
    display: flex;
    padding: 4px;
    border-radius: 50%;
    background: var(--usta);
    color: var(--usta-deep);
  }
  .words {
    flex: 1;
    min-width: 0;
    max-height: 28dvh;
    overflow-y: auto;
    padding: 3px 0;
    font-weight: 700;
    line-height: 1.25;
  }
  .waiting {
    color: var(--ink-soft);
    font-weight: 500;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
  }
  .ask {
    width: auto;
    margin-right: -8px;
    padding: 0 4px;
    color: var(--usta-deep);
    font-size: 15px;
    font-weight: 700;
    text-decoration: underline;
  }
  .paper.reason {
    position: absolute;
    inset: 100% 0 auto;
    display: block;
    width: min(100% - 12px, 460px);
    max-width: none;
    max-height: 50dvh;
    margin: 3px auto;
    padding: 8px;
    overflow-y: auto;
    border-radius: 12px;
  }
  @media (orientation: landscape) and (max-height: 500px) {
    .top {
      left: calc(50px + env(safe-area-inset-left));
    }
    .paper,
    button {
      min-height: 0;
      font-size: 15px;
    }
    button {
      height: 32px;
    }
    .face {
      padding: 1px;
    }
  }
  @media (min-width: 800px) and (min-height: 600px) {
    .paper {
      width: fit-content;
      min-width: 280px;
      max-width: calc(100% - 640px);
      min-height: 54px;
      margin: 0 auto;
      padding-left: 14px;
      font-size: 18px;
    }
  }
</style>
