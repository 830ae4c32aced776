<script lang="ts">
  import type { Snippet } from 'svelte';
  import { refreshVisit } from '../salon.svelte';
  import { attempt } from '../toast.svelte';

  /** Fields, and a button that does something to the account. */
  const { button, action, children }: { button: string; action: () => Promise<unknown>; children: Snippet } = $props();
  let busy = $state(false);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    busy = true;
    await attempt(() => action().then(refreshVisit));
    busy = false;
  }
</script>

<form class="stack" aria-label={button} onsubmit={submit}>
  {@render children()}
  <button class="button" disabled={busy}>{button}</button>
</form>
