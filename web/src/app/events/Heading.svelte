<script lang="ts">
  import { describe } from '../salon.svelte';
  import type { LiveEvent } from './live.svelte';
  import { t } from './texts';
  import { progress } from './wording';

  const { event }: { event: LiveEvent } = $props();
  const { rules } = $derived(event.info);
</script>

<div>
  <h1>{event.name}</h1>
  <p>{describe(event.offer, 'name')} · {t.formatName({ format: rules.format })} · <b>{progress(event.info)}</b></p>
  {#if event.stale}<p role="alert"><b>{t.stale()}</b></p>{/if}
</div>

<style>
  div {
    flex: 1;
    min-width: 0;
  }
  h1 {
    font-size: 1.55em;
    overflow-wrap: anywhere;
  }
  p {
    font-size: 0.92em;
  }
</style>
