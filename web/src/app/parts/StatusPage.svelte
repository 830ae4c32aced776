<script lang="ts">
  import tea from '../../kit/tea.svg';
  import { inWords, isTransient } from '../api';
  import { salonName } from '../salon.svelte';
  import { t } from '../texts';
  import Language from './Language.svelte';

  /** In place of a page: why it cannot be shown and what to do, or with no `error`, that it is on its way. */
  const { error }: { error?: string } = $props();
  const [what, ...advice] = $derived(error ? inWords(error).split('. ') : [t.loading()]);
</script>

<svelte:head><title>{salonName()}</title></svelte:head>

<main class={{ waiting: !error }}>
  <img src={tea} alt="" width="84" />
  <div role="status">
    <h1>{what}</h1>
    {#if advice.length}<p>{advice.join('. ')}</p>{/if}
  </div>
  {#if error}
    {#if isTransient(error)}
      <button class="button" onclick={() => location.reload()}>{t.retry()}</button>
    {:else if error !== 'banned'}
      <a class="button" href="/">{t.home()}</a>
    {/if}
    <Language />
  {/if}
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: clamp(10px, 3dvh, 20px);
    min-height: var(--safe-height);
    padding: 12px 24px;
    background: radial-gradient(circle 260px at 50% 42%, #d98c3a33, #0000);
    text-align: center;
  }
  h1 {
    color: var(--ivory);
    font-size: 26px;
    text-wrap: balance;
  }
  p {
    max-width: 380px;
    margin: 8px auto 0;
    color: var(--cream-soft);
    font-size: 17px;
    text-wrap: balance;
  }
  /* A short wait shows nothing, so that one page does not flash into the next. */
  .waiting {
    animation: appear 300ms step-end;
  }
</style>
