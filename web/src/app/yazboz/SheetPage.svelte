<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import StatusPage from '../parts/StatusPage.svelte';
  import { keepKey, LiveSheet } from './live.svelte';
  import { forgetRecent } from './recent';
  import Sheet from './Sheet.svelte';

  const { code }: { code: string } = $props();
  const sheet = untrack(() => {
    // The pen's link has the key after its #. It leaves the address, so that what is copied from there only shows.
    if (/^#[\w-]+$/.test(location.hash)) {
      keepKey(code, location.hash.slice(1));
      history.replaceState(null, '', location.pathname);
    }
    return new LiveSheet(code);
  });
  $effect(() => {
    if (sheet.failure === 'unknown_sheet') forgetRecent(code);
  });
  onDestroy(() => sheet.close());
</script>

<svelte:window
  ononline={() => sheet.sync()}
  onstorage={(change) => sheet.reread(change)}
  onhashchange={() => location.reload()}
/>
<svelte:document onvisibilitychange={() => document.hidden || sheet.sync()} />

{#if sheet.info && !sheet.failure}<Sheet {sheet} />{:else}<StatusPage error={sheet.failure || undefined} />{/if}
