<script lang="ts">
  import { LANGUAGES } from '../../i18n';
  import { settings } from '../../storage/settings.svelte';

  const other = $derived(settings.language === 'tr' ? 'en' : 'tr');
</script>

<button class="pill" lang={other} onclick={() => (settings.language = other)}>{LANGUAGES[other]}</button>

<style>
  button {
    min-height: 36px;
    background: #0005;
  }
</style>
