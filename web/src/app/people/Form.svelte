<script lang="ts">
  import type { Snippet } from 'svelte';
  import { refreshVisit } from '../salon.svelte';
  import { attempt } from '../toast.svelte';

  interface Props {
    button: string;
    action: () => Promise<unknown>;
    /** It is what the page is for, and its button stands out. */
    main?: boolean;
    children: Snippet;
  }
  /** Fields, and a button that does something to the account. */
  const { button, action, main, children }: Props = $props();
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
  <button class={['button', { plain: !main }]} disabled={busy}>{button}</button>
</form>
