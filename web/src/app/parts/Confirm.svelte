<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { t } from '../texts';
  import { attempt } from '../toast.svelte';

  interface Props {
    /** What is about to be done: the title, and the button that does it. */
    label: string;
    /** What it will cost. */
    warning: string;
    action: () => Promise<unknown>;
    onclose: () => void;
    /** Fields that it needs. */
    children?: Snippet;
  }
  const { label, warning, action, onclose, children }: Props = $props();
  const id = $props.id();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void attempt(() => action().then(onclose));
  }
</script>

<Dialog title={label} {onclose}>
  <form class="stack" {id} onsubmit={submit}>
    <p>{warning}</p>
    {@render children?.()}
  </form>
  {#snippet footer()}
    <button class="button plain" onclick={onclose}>{t.cancel()}</button>
    <button class="button" form={id}>{label}</button>
  {/snippet}
</Dialog>
