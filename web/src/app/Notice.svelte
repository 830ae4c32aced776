<script lang="ts">
  import tea from '../kit/tea.svg';
  import { t } from './texts';

  const { text, way }: { text: string; way?: 'home' | 'retry' } = $props();
</script>

<svelte:head><title>Kahvehane</title></svelte:head>

<main>
  <img src={tea} alt="" width="72" />
  <p role="status">{text}</p>
  {#if way === 'home'}
    <a class="button" href="/">{t.home()}</a>
  {:else if way === 'retry'}
    <button class="button" onclick={() => location.reload()}>{t.retry()}</button>
  {/if}
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 18px;
    min-height: 100dvh;
    padding: 24px;
    font-size: 19px;
    text-align: center;
  }
</style>
